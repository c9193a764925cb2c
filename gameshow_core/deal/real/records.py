"""Every real game under one attitude, from one solve; and the banker's real offers."""

from dataclasses import dataclass, replace
from math import fsum

from gameshow_core.compute import work
from gameshow_core.deal.real.games import GAMES, RULES, RealGame
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.model.show import Example
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Money, Utility
from gameshow_core.text.frames import Rows


@dataclass(frozen=True)
class Record:
    """What a replay of the game would say, in the utility's terms."""

    game: RealGame
    luck: float
    skill: float
    refusal: float  # what the costliest refusal gave up
    bargain: float  # how far the deal, if there was one, beat playing on
    name: str  # this and the next make a table of them a season
    link: str


def records(utility: Utility) -> Rows[Record]:
    heavy = not DealSolver(RULES, utility).is_worth_the_mean
    return work.solved(_records, utility, heavy=heavy)


def _records(utility: Utility) -> Rows[Record]:
    solver, start = DealSolver(RULES, utility), RULES.start()
    solver.prepare([start, *(offer.state for game in GAMES for offer in game.offers)])
    return Rows(_record(solver, game) for game in GAMES)


def _record(solver: DealSolver, game: RealGame) -> Record:
    costs, bargain = {TAKE: [0.0], REFUSE: [0.0]}, 0.0
    for amount, state, answer in game.offers:
        taking, playing_on = float(solver.utility.sure(amount)), solver.playing_on(state).value
        lead = 0.0 if tied(taking, playing_on) else taking - playing_on
        costs[answer or REFUSE].append(max(-lead if answer == TAKE else lead, 0.0))
        bargain = max(lead, 0.0) if answer == TAKE else 0.0
    skill = 0.0 - fsum(costs[TAKE] + costs[REFUSE])
    change = float(solver.utility.sure(game.payout)) - solver.worth(RULES.start()).value
    return Record(game, change - skill, skill, max(costs[REFUSE]), bargain, game.name, game.link)


def featured() -> tuple[Example, ...]:
    """Three to start with, judged as their links open: by the averages, which takes no solve."""
    played = records(Money())
    picks = {
        "the best played game": max(played, key=lambda each: (each.skill, each.bargain)),
        "the luckiest game": max(played, key=lambda each: each.luck),
        "the costliest refusal": max(played, key=lambda each: each.refusal),
    }
    return tuple(
        replace(
            pick.game.example,
            name=title,
            line=f"{pick.game.name}, of {len(GAMES)} real ones, judged by the averages.",
        )
        for title, pick in picks.items()
    )
