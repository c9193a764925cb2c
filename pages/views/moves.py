"""The list of events: tap one to step back to it, or to correct it."""

from functools import lru_cache

from markupsafe import Markup

from gameshow_core.episode import Episode
from gameshow_core.errors import quoted
from gameshow_core.replay import Replay
from pages.views.screen import is_quizzed
from pages.widgets.markup import button, tag


def badge(grade: str) -> Markup:
    return tag(f"span.gs-badge.{grade}", grade)


def moves(game: Replay, episode: Episode) -> Markup:
    """The latest first. Events that cannot be played stay in the list."""
    rows, grade = [], None
    for moment in game.moments[1:]:
        judgement = moment.judgement
        if judgement and not (moment.implied and judgement.chosen.best):
            grade = judgement.grade
        if moment.event and not moment.implied:
            hidden = moment is game.now and is_quizzed(game)
            value = "?" if hidden else episode.value(moment.worth.value)
            rows.append(_row(moment.position, episode.describe(moment.event), grade, value))
            grade = None
    if game.problem:
        first = game.problem.position
        for position, event in enumerate(game.episode.shown[first - 1 :], first):
            rows.append(_row(position, quoted(event), "flagged" if position == first else None, ""))
    return tag("ol.gs-moves", *reversed(rows), aria_label="Events, the latest first")


@lru_cache(maxsize=4096)  # a tap adds one row to those that the last tap drew
def _row(position: int, words: str, grade: str | None, value: str) -> Markup:
    up = {"data_scroll": ".gs-bar"}
    summary = (tag("i", position), tag("span", words), grade and badge(grade), tag("b", value))
    return tag(
        "li",
        button("gs-move", {"at": str(position), "fix": None}, *summary, **up),
        button(
            "gs-quiet",
            {"fix": str(position), "insert": None},
            "Edit",
            aria_label=f"Edit event {position}",
            **up,
        ),
    )
