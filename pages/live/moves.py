"""The list of events: tap one to step back to it, or to correct it."""

from functools import lru_cache

from markupsafe import Markup

from gameshow_core.episode import Episode
from gameshow_core.errors import quoted
from gameshow_core.grading import Judgement
from gameshow_core.replay import Replay
from pages.live.screen import is_quizzed
from pages.widgets.markup import button, tag


def badge(grade: str) -> Markup:
    return tag(f"span.gs-badge.{grade}", grade)


def shown_grade(episode: Episode, judgement: Judgement) -> str:
    return "ungraded" if episode.rules.caveat(judgement.chosen.event) else judgement.grade


def moves(game: Replay, episode: Episode) -> Markup:
    """The latest first. Events that cannot be played stay in the list."""
    rows = []
    for moment in game.moments[1:]:
        words = episode.describe(moment.event or "")
        grade = shown_grade(episode, moment.judgement) if moment.judgement else None
        if not moment.implied:
            hidden = moment is game.now and is_quizzed(game)
            value = "?" if hidden else episode.value(moment.worth.value)
            rows.append(_row(moment.position, words, grade, value))
        elif grade and grade != "best":
            summary = (tag("i"), tag("span", f"{words} (implied)"), badge(grade))
            rows.append(tag("li", tag("div.gs-move", *summary)))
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
