"""The list of events: tap one to step back to it, or to correct it."""

from functools import cache

from markupsafe import Markup

from gameshow_core.compute.memory import memo
from gameshow_core.errors import MalformedEvent, quoted
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import named
from pages.live.scene import LiveView
from pages.widgets.actions import Action, change, see
from pages.widgets.markup import HOLE, around_holes, button, filled, tag
from pages.widgets.page import Page


def badge(grade: str) -> Markup:
    return tag(f"span.gs-badge.{grade}", grade)


def shown_grade(episode: Episode, judgement: Judgement) -> str:
    return "ungraded" if episode.rules.caveat(judgement.chosen.event) else judgement.grade


def event_name(episode: Episode, text: str) -> str:
    """In the show's words, if it is an event of the show at all."""
    try:
        return episode.describe(episode.rules.spell(text))
    except MalformedEvent:
        return quoted(text)


def moves(page: Page, game: Replay, view: LiveView, is_blind: bool) -> Markup:
    """The latest first. Events that cannot be played stay in the list."""
    episode, rows = page.episode, []
    can_edit = episode.practice is None  # what the app dealt cannot have been mistapped
    for moment in game.at_hand[game.is_at_hand :]:  # the start is no event
        words = named(episode, moment)
        grade = (
            shown_grade(episode, moment.judgement) if moment.judgement and not is_blind else None
        )
        if not moment.implied and moment.position <= page.viewer.at:
            value = "" if is_blind else episode.value(moment.worth.value)
            edit = _by_key(moment.position)
            if form := view.editor(moment.event or ""):
                edit = _edit(moment.position, [see(page.viewer.seen), form], ".gs-panels")
            rows.append(_row(moment.position, words, grade, value, can_edit and edit))
        elif grade and grade != "best":
            summary = (tag("i"), tag("span", f"{words} (implied)"), badge(grade))
            rows.append(tag("li", tag("div.gs-move", *summary)))
    if game.problem:
        first = game.problem.position
        for position, event in enumerate(episode.log[first - 1 :], first):
            flag = "flagged" if position == first else None
            rows.append(
                _row(position, event_name(episode, event), flag, "", can_edit and _by_key(position))
            )
    return tag("ol.gs-moves", *reversed(rows), aria_label="Events, the latest first")


@cache
def _by_key(position: int) -> Markup:
    return _edit(position, change(fix=str(position), insert=None, rerate=None), ".gs-bar")


def _edit(position: int, action: Action, to: str) -> Markup:
    return button("gs-quiet", action, "Edit", aria_label=f"Edit event {position}", data_scroll=to)


def _row(position: int, words: str, grade: str | None, value: str, edit: Markup | bool) -> Markup:
    return filled(_row_frame(position, words, grade, edit), value).joined()


@memo(4096)  # a tap adds one row to those that the last tap drew, under any attitude
def _row_frame(position: int, words: str, grade: str | None, edit: Markup | bool) -> list[str]:
    summary = (tag("i", position), tag("span", words), grade and badge(grade), tag("b", HOLE))
    move = button("gs-move", see(position), *summary, data_scroll=".gs-bar")
    return around_holes(tag("li", move, edit))
