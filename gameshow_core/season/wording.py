"""A season's figures in words, for the page and the terminal alike."""

from typing import Any

from gameshow_core.model.utility import Utility
from gameshow_core.play.season_hook import Spans
from gameshow_core.season.study import Game
from gameshow_core.text.rounding import Rounding
from gameshow_core.text.words import CURRENCIES, to_the_cent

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


def _payout(game: Game) -> str:
    return UNKNOWN if game.payout is None else to_the_cent(game.payout, CURRENCIES[game.currency])


def figures(game: Game, utility: Utility) -> tuple[str, ...]:
    """Skill, luck and payout, rounded as in the game's review."""
    skill, luck = game.skill or 0.0, game.luck or 0.0
    end = game.start + skill + luck
    sign = None if utility.is_chance else CURRENCIES[game.currency]
    shown = Rounding.fitting(sign, game.start, skill, luck, end, paid=game.payout)
    rounded = (skill, luck) if game.luck is None else shown.split(game.start, end, skill, luck)
    changes = (
        UNKNOWN if exact is None else shown.change(figure, exact).lstrip("+")
        for figure, exact in zip(rounded, (game.skill, game.luck), strict=True)
    )
    return *changes, _payout(game)


def stretches(spans: Spans | None) -> str:
    if spans is None:
        return UNKNOWN
    ends = ((f"{round(end, 2) + 0:g}".replace("-", "−") for end in span) for span in spans)
    return ", ".join(" to ".join(span) for span in ends) or "none"


def risk_spans(game: Game) -> str:
    return stretches(game.bet and game.bet.risk_spans)
