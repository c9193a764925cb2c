"""Deal or No Deal, solved exactly against a banker drawn from real offers."""

from gameshow_core.deal.analyses.dilemmas import dilemmas
from gameshow_core.deal.analyses.obvious import OBVIOUS
from gameshow_core.deal.editions import EDITIONS
from gameshow_core.deal.forecast import chances
from gameshow_core.deal.real.games import GAMES
from gameshow_core.deal.real.records import featured
from gameshow_core.deal.rules import Deal
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.model.show import Show

__all__ = ["SHOW", "Deal"]

SHOW = Show(
    "deal",
    "Deal or No Deal",
    Deal,
    DealSolver,
    ("live", "strategy", "games"),
    currency="gbp",
    line="Tap each case as it opens, and know whether to take the banker’s offer.",
    art="☎",
    cribs="gameshow_core.deal.cribs",
    obvious=OBVIOUS,
    clauses=Deal.clauses,
    dilemmas=dilemmas,
    forecast=chances,
    season="gameshow_core.deal.season",
    credit="Real games and offers from dond.co.uk, collected by Will Sutton, and djmnason.",
    drawn_by="pages.shows.deal",
    examples=tuple(game.example for game in GAMES),
    featured=featured,
    restated=("offer.+", "take|refuse"),
    sealed_length=360,
    currency_of=lambda rules: EDITIONS[rules.edition].currency,
)
