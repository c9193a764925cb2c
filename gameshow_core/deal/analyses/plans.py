"""Attitudes side by side: the least offer to take in each round, when each deals, what it wins."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import nan

from gameshow_core.compute.progress import Progress
from gameshow_core.deal.rules import Deal, Position
from gameshow_core.deal.solver.outlook import Round, outlook
from gameshow_core.model.payouts import Payouts
from gameshow_core.model.utility import Utility, checked_utility
from gameshow_core.text.frames import Frame, frame


@dataclass(frozen=True)
class Plan:
    """Best play from the next case opened."""

    rounds: dict[int, Round]  # by number, from 1
    payouts: Payouts

    @property
    def deals(self) -> float:
        """The chance of dealing at all."""
        return min(sum(each.deals for each in self.rounds.values()), 1.0)

    def to_frame(self) -> Frame:
        rounds = self.rounds.values()
        return frame(
            {
                "round": list(self.rounds),
                "cases_left": [each.left for each in rounds],
                "least_percent_low": [each.least[0] for each in rounds],
                "least_percent": [each.least[1] for each in rounds],
                "least_percent_high": [each.least[2] for each in rounds],
                "deal_probability": [each.deals for each in rounds],
                "mean_deal": [each.paid / each.deals if each.deals else nan for each in rounds],
            }
        )


class Plans(dict[str, Plan]):
    """By attitude."""

    def to_frame(self) -> Frame:
        from pandas import concat

        frames = {name: each.to_frame() for name, each in self.items()}
        return concat(frames, names=["attitude"]).reset_index(level=0).reset_index(drop=True)


def plan(rules: Deal, utility: Utility, state: Position | None = None) -> Plan:
    """For the whole game, or from a position with two cases left or more."""
    board = rules.board.narrowed(state.left) if state else rules.board
    found = outlook(board, checked_utility(utility))
    return Plan({rules.round(each.left): each for each in found.rounds}, found.payouts)


def plans(rules: Deal, attitudes: Mapping[str, Utility], state: Position | None = None) -> Plans:
    progress, found = Progress(len(attitudes), "Playing every game out for each attitude"), Plans()
    for name, utility in attitudes.items():
        with progress.part():
            found[name] = plan(rules, utility, state)
    return found
