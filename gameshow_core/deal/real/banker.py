"""What the real banker offered."""

from dataclasses import dataclass
from functools import cache

from gameshow_core.deal.real.games import GAMES, RULES
from gameshow_core.model.offers import TAKE
from gameshow_core.text.frames import Rows


@dataclass(frozen=True)
class RealOffer:
    game: int
    round: int
    amount: float
    percent: float  # of the mean
    taken: bool


@cache
def real_offers() -> Rows[RealOffer]:
    """Every offer made before any deal."""
    return Rows(
        RealOffer(
            game.number,
            RULES.round(len(offer.state.left)),
            offer.amount,
            offer.percent,
            offer.answer == TAKE,
        )
        for game in GAMES
        for offer in game.offers
    )
