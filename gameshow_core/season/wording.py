"""A season's figures in words, for the page and the terminal alike."""

from collections.abc import Sequence

from gameshow_core.model.utility import Utility
from gameshow_core.play.season_hook import Spans
from gameshow_core.play.story import fate
from gameshow_core.season.study import Game
from gameshow_core.text.rounding import Rounding
from gameshow_core.text.words import CURRENCIES, to_the_cent

UNKNOWN = "–"


def label(game: Game) -> str:
    """Its name, marked wherever it is not on record as it stands."""
    name = game.name
    if game.sheet and game.sheet not in name:
        name = f"{name}, {game.sheet}"
    if game.simulated and "simulated" not in name.lower():
        return f"{name} (simulated)"
    marks = {
        "a what-if": game.what_if,
        "reconstructed": game.reconstructed,
        "partly rated": game.rough,
        "unfinished": game.unfinished,
    }
    return next((f"{name} ({mark})" for mark, applies in marks.items() if applies), name)


def _payout(game: Game) -> str:
    if game.for_the_win and game.payout is not None:
        return fate(game.payout).capitalize()
    return UNKNOWN if game.payout is None else to_the_cent(game.payout, CURRENCIES[game.currency])


def titles(league: Sequence[Game], skill: str) -> tuple[str, ...]:
    """Of `figures`."""
    rivals = ["Rivals"] * any(game.rivals for game in league)
    return skill, "Luck", *rivals, "Result" if league[0].for_the_win else "Payout"


def figures(game: Game, utility: Utility, with_rivals: bool = False) -> tuple[str, ...]:
    """Skill, luck and payout, rounded as in the game's review, but for the payout's pennies."""
    skill, luck = game.skill or 0.0, game.luck or 0.0
    end = game.start + skill + luck + game.rivals
    sign = None if utility.is_chance or game.for_the_win else CURRENCIES[game.currency]
    shown = Rounding.fitting(sign, game.start, skill, luck, end)
    parts = skill, luck, game.rivals
    rounded = parts if game.luck is None else shown.split(game.start, end, *parts)
    changes = [
        UNKNOWN if exact is None else shown.change(figure, exact).lstrip("+")
        for figure, exact in zip(rounded, (game.skill, game.luck, game.rivals), strict=True)
    ]
    return *changes[: 2 + with_rivals], _payout(game)


def stretches(spans: Spans | None) -> str:
    if spans is None:
        return UNKNOWN
    ends = ((f"{round(end, 2) + 0:g}".replace("-", "−") for end in span) for span in spans)
    return ", ".join(" to ".join(span) for span in ends) or "none"
