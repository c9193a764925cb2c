"""A season's figures in words, for the page and the terminal alike."""

from gameshow_core.season.lucky13_study import Offer
from gameshow_core.season.study import Game
from gameshow_core.text.words import CURRENCIES, money


def label(item: Game | Offer) -> str:
    """The name, marked wherever the game is not on record as it stands."""
    if item.simulated and "simulated" not in item.name.lower():
        return f"{item.name} (simulated)"
    if isinstance(item, Game) and item.reconstructed:
        return f"{item.name} (reconstructed)"
    if isinstance(item, Game) and item.rough:
        return f"{item.name} (partly rated)"
    if isinstance(item, Game) and item.unfinished:
        return f"{item.name} (unfinished)"
    return item.name


def amount(game: Game, figure: float | None) -> str:
    return "–" if figure is None else money(figure, CURRENCIES[game.currency])


def risk_spans(game: Game) -> str:
    if game.bet is None:
        return "–"
    return (
        ", ".join(f"{round(low, 2):g} to {round(high, 2):g}" for low, high in game.bet.risk_spans)
        or "none"
    )
