"""The offers in a log, with their answers."""

from collections.abc import Iterable
from typing import NamedTuple

from gameshow_core.deal.rules import Deal, Position
from gameshow_core.model.offers import OFFER, REFUSE, TAKE


class Offer(NamedTuple):
    amount: float
    state: Position  # while it stood
    answer: str | None  # None if it still stands, or came after a deal

    @property
    def percent(self) -> float:
        """Of the mean of the cases left."""
        mean = self.state.mean
        return 100 * self.amount / mean if mean else float("nan")


def offers_in(rules: Deal, log: Iterable[str]) -> list[Offer]:
    """The log must be legal and spelled. Several times quicker than a replay."""
    offers: list[Offer] = []
    state = rules.start()
    for event in log:
        if event in (TAKE, REFUSE) or rules.implied(state, event):
            offers[-1] = offers[-1]._replace(answer=TAKE if event == TAKE else REFUSE)
        state = rules.apply(state, event)
        if event.startswith(OFFER):
            offers.append(Offer(state.offer or 0.0, state, None))
    return offers
