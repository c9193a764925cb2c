"""A season's figures in words, for the page and the terminal alike."""

from typing import Any

from gameshow_core.model.utility import Utility
from gameshow_core.play.season_hook import Spans
from gameshow_core.season.study import Game
from gameshow_core.text.words import CURRENCIES, money, percent

UNKNOWN = "–"


def label(item: Any) -> str:
    """The name of a game or of a part of one, marked wherever it is not on record as it stands."""
    name: str = item.name
    if isinstance(item, Game) and item.sheet and item.sheet not in name:
        name = f"{name}, {item.sheet}"
    if item.simulated and "simulated" not in name.lower():
        return f"{name} (simulated)"
    if not isinstance(item, Game):
        return name
    marks = {
        "a what-if": item.what_if,
        "reconstructed": item.reconstructed,
        "partly rated": item.rough,
        "unfinished": item.unfinished,
    }
    return next((f"{name} ({mark})" for mark, applies in marks.items() if applies), name)


def amount(game: Game, figure: float | None) -> str:
    return UNKNOWN if figure is None else money(figure, CURRENCIES[game.currency])


def figures(game: Game, utility: Utility) -> tuple[str, ...]:
    """Skill, luck and payout."""

    def change(figure: float | None) -> str:
        if figure is None or not utility.is_chance:
            return amount(game, figure)
        figure = round(figure, 9)
        return "−" * (figure < 0) + percent(abs(figure)).replace("%", " points")

    return change(game.skill), change(game.luck), amount(game, game.payout)


def stretches(spans: Spans | None) -> str:
    if spans is None:
        return UNKNOWN
    ends = ((f"{round(end, 2) + 0:g}".replace("-", "−") for end in span) for span in spans)
    return ", ".join(" to ".join(span) for span in ends) or "none"


def risk_spans(game: Game) -> str:
    return stretches(game.bet and game.bet.risk_spans)
