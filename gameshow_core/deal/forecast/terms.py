"""What a contestant may go by at an offer. `fitting` chooses among these terms."""

from collections.abc import Callable, Sequence
from math import dist, fsum, log, sqrt
from statistics import median
from typing import NamedTuple

from gameshow_core.deal.board import Amounts
from gameshow_core.deal.editions import UK
from gameshow_core.deal.rules import Deal
from gameshow_core.model.offers import OFFER, TAKE, offered

ROUNDS = len(UK.rounds)
_RULES = Deal()
_SMALL_CHANGE = 500  # added before a logarithm, since nobody tells 10p from £10
_PENNY = 0.01


class Call(NamedTuple):
    """An offer on the British board, with what led to it."""

    round: int
    offer: float
    left: Amounts
    mean: float
    before: Amounts  # what was left when the round began
    earlier: tuple[float, ...]  # offers

    @classmethod
    def ending(cls, log: Sequence[str]) -> "Call":
        """A legal, spelled log. It is read as it stands, since a replay would slow the tap."""
        *earlier, offer = (offered(event) for event in log if event.startswith(OFFER))
        opened = [float(event) for event in log if event[0].isdigit()]
        left = _without(opened)
        number = min(_RULES.round(len(left)), ROUNDS)
        before = _without(opened[: sum(UK.rounds[: number - 1])])
        return cls(number, offer, left, fsum(left) / len(left), before, tuple(earlier))

    @property
    def share(self) -> float:
        return self.offer / self.mean

    @property
    def ends_a_round(self) -> bool:
        return len(self.left) in _RULES.calls


def standing_call(rules: Deal, log: Sequence[str]) -> Call | None:
    """None unless a legal, spelled log ends on an offer to answer, on the British board."""
    is_british = (rules.cases, rules.rounds) == (UK.cases, UK.rounds)
    if not (is_british and log and log[-1].startswith(OFFER)) or TAKE in log:
        return None
    return Call.ending(log)


def _without(opened: Sequence[float]) -> Amounts:
    return tuple(sorted({*_RULES.cases}.difference(opened)))  # no two cases are alike


class Topic(NamedTuple):
    """One thing that a viewer would name, in words for when its terms are low and high."""

    low: str
    high: str
    terms: dict[str, Callable[[Call], float]]
    is_change: bool = False  # so it is low or high against none, not against the usual


def _over(one: float, other: float) -> float:
    return log((one + _SMALL_CHANGE) / (other + _SMALL_CHANGE))


def _size(call: Call) -> float:
    return _over(call.offer, 10_000)


def _generosity(call: Call) -> float:
    return log(max(call.offer, _PENNY) / call.mean)


def _spread(call: Call) -> float:
    return dist(call.left, [call.mean] * len(call.left)) / sqrt(len(call.left)) / call.mean


def _share_over(amount: float, cases: Amounts) -> float:
    return sum(case > amount for case in cases) / len(cases)


SIZE, GENEROSITY = "the offer’s size", "the offer against the average case"
TOPICS = (
    Topic(
        "there is little to lose",
        "there is a lot to lose",
        {
            SIZE: _size,
            "the offer’s size, in the last round": lambda c: _size(c) * (c.round == ROUNDS),
            "an offer of £10,000 or more": lambda c: c.offer >= 10_000,
            "an offer of £20,000 or more": lambda c: c.offer >= 20_000,
            "the offer against the worst case": lambda c: _over(c.offer, c.left[0]),
        },
    ),
    Topic(
        "the offer is low for this board",
        "the offer is high for this board",
        {
            GENEROSITY: _generosity,
            "the offer against the average case, in the last round": lambda c: (
                _generosity(c) * (c.round == ROUNDS)
            ),
        },
    ),
    Topic(
        "many cases hold more",
        "most cases hold less",
        {
            "the share of cases that do not beat the offer": lambda c: (
                1 - _share_over(c.offer, c.left)
            ),
            "the offer against the middle case": lambda c: _over(c.offer, median(c.left)),
        },
    ),
    Topic(
        "no one case carries the board",
        "much rests on one case",
        {
            "the top prize against the next": lambda c: _over(c.left[-1], c.left[-2]),
            "the spread of the cases": _spread,
        },
    ),
    Topic(
        "the board is mostly blue",
        "the board is strong in reds",
        {"the share of red cases": lambda c: _share_over(750, c.left)},
    ),
    Topic(
        "",
        "the £250,000 is still in play",
        {"the £250,000 in play": lambda c: c.left[-1] == UK.cases[-1]},
    ),
    Topic(
        "they have turned down more",
        "it is their best offer yet",
        {
            "an offer above all earlier ones": lambda c: c.offer > max(c.earlier, default=c.offer),
            "the offer against the best earlier one": lambda c: _over(
                c.offer, max(c.earlier, default=c.offer)
            ),
        },
        is_change=True,
    ),
    Topic(
        "the offer has just fallen",
        "the offer has just jumped",
        {"the offer against the last": lambda c: _over(c.offer, (c.offer, *c.earlier)[-1])},
        is_change=True,
    ),
    Topic(
        "the round went badly",
        "the round went well",
        {"the round’s luck": lambda c: _over(c.mean, sum(c.before) / len(c.before))},
        is_change=True,
    ),
    Topic(
        "",
        "they have just lost the top prize",
        {"the top prize just lost": lambda c: c.left[-1] < c.before[-1]},
        is_change=True,
    ),
)
TERMS = {name: measure for topic in TOPICS for name, measure in topic.terms.items()}
