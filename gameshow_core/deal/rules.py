"""Deal or No Deal's rules: cases opened in rounds, and an offer from the banker after each."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from math import fsum
from typing import Any, cast

from gameshow_core import limits
from gameshow_core.compute.lazy import lazy
from gameshow_core.deal.board import Amounts, Board, Call, tidy
from gameshow_core.deal.editions import EDITIONS, Banker
from gameshow_core.deal.parameters import BANKER, CASES, EDITION, FEWEST_CASES, ROUNDS
from gameshow_core.errors import BadParameter, IllegalEvent, MalformedEvent
from gameshow_core.model.offers import (
    ANSWERING,
    OFFER,
    REFUSE,
    TAKE,
    offer_of,
    offered,
    spell_offer,
)
from gameshow_core.model.rules import Chance, Over, Rules, Turn
from gameshow_core.text.numbers import decimal, joined, plain
from gameshow_core.text.words import MoneyText, count

ANSWERS = {TAKE: "Deal", REFUSE: "No Deal"}
# The banker's own offers must be legal, however generous the rules make him.
_LARGEST_OFFER = limits.AMOUNT * limits.BANKER_PERCENT // 100


@dataclass(frozen=True)
class Position:
    left: Amounts  # unopened, rising
    due: bool = False  # a round has ended, and the banker has yet to call
    offer: float | None = None  # standing; after a deal, what would have been offered
    taken: float | None = None
    opened: Amounts = field(default=(), compare=False)  # in the order of play

    @lazy
    def mean(self) -> float:
        return fsum(self.left) / len(self.left)

    def back(self, cases: int) -> Amounts:
        """What was left before the last so many cases were opened."""
        return tuple(sorted(self.left + self.opened[::-1][:cases]))


def _of_edition(name: str) -> Any:
    return lambda rules: getattr(EDITIONS[rules.edition], name)


@dataclass(frozen=True)
class Deal(Rules[Position]):
    edition: str = EDITION.field()
    cases: Amounts = CASES.field(_of_edition("cases"))
    rounds: tuple[int, ...] = cast(tuple[int, ...], ROUNDS.field(_of_edition("rounds")))
    banker: Banker = BANKER.field(_of_edition("banker"))

    takes_unlisted = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_rounds()
        if len(self.banker) != len(self.rounds):
            raise BadParameter(
                "banker",
                f"banker has offers for {count(len(self.banker), 'round')}, "
                f"but the game has {count(len(self.rounds), 'round')}.",
                BANKER.write(fitted_banker(self.banker, len(self.rounds))),
            )

    def _check_rounds(self) -> None:
        cases = len(self.cases)
        for place, opened in enumerate(accumulate(self.rounds), 1):
            if cases - opened < FEWEST_CASES:
                fault = f"would have {opened} of the {cases} cases open, but two must be left"
            elif place > 1 and not self.rounds[place - 1]:
                fault = "opens no case, which only the first may do"
            else:
                continue
            mended = joined(fitted_rounds(self.rounds, cases))
            raise BadParameter("rounds", f"Round {place} of rounds {fault}.", mended)

    @lazy
    def calls(self) -> dict[int, tuple[float, ...]]:
        """The banker's percents, by the cases left when he calls, in the order of play."""
        lefts = (len(self.cases) - opened for opened in accumulate(self.rounds))
        return dict(zip(lefts, self.banker, strict=True))

    @lazy
    def board(self) -> Board:
        cases = tuple(map(float, self.cases))
        return Board(cases, tuple(Call(*call) for call in self.calls.items())).narrowed(cases)

    def round(self, left: int) -> int:
        """From 1: the round being played with so many cases left, or that has just ended."""
        return 1 + sum(call > left for call in self.calls)

    def to_open(self, state: Position) -> int | None:
        """How many cases are opened before the banker's next call; None after his last."""
        left = len(state.left)
        return next((left - call for call in self.calls if call < left + state.due), None)

    def offers(self, state: Position) -> list[float]:
        """The equally likely offers at the end of a round."""
        return [tidy(state.mean * percent / 100) for percent in self.calls[len(state.left)]]

    def start(self) -> Position:
        return Position(self.board.cases, due=len(self.cases) in self.calls)

    def turn(self, state: Position) -> Turn:
        if state.taken is not None:
            return Over(state.taken)
        if state.offer is not None:
            return ANSWERING
        if len(state.left) == 1:
            return Over(state.left[0])
        if state.due:
            return _equally_likely(list(map(offer_of, self.offers(state))))
        return _openings(state.left)

    @lazy
    def _spelled(self) -> set[str]:
        return {TAKE, REFUSE, *map(plain, self.cases)}

    def spell(self, text: str) -> str:
        text = text.lower()
        if text in self._spelled:
            return text
        if text.startswith(OFFER):
            return spell_offer(text, _LARGEST_OFFER, example=1_700)
        amount = decimal(text)
        if amount is None or not 0 <= amount <= limits.AMOUNT:
            raise MalformedEvent(
                "unknown event; Deal or No Deal has a case's amount (250000, 0.01), "
                "offer1700, take, refuse."
            )
        return plain(amount)

    def implied(self, state: Position, event: str) -> str | None:
        standing = state.offer is not None and state.taken is None
        return REFUSE if standing and event not in (TAKE, REFUSE) else None

    def outside(self, event: str) -> bool:
        return event.startswith(OFFER)

    def apply(self, state: Position, event: str) -> Position:
        if event in (TAKE, REFUSE):
            if state.taken is not None:
                raise IllegalEvent("a deal has already been made.")
            if state.offer is None:
                raise IllegalEvent(f"there is no offer to {event}.")
            taken = state.offer if event == TAKE else None
            return Position(state.left, taken=taken, opened=state.opened)
        if len(state.left) == 1:
            raise IllegalEvent("the game is over; only the contestant’s own case is left.")
        if event.startswith(OFFER):
            offer = offered(event)
            return Position(state.left, False, offer, state.taken, state.opened)
        return self._open(state, float(event))

    def _open(self, state: Position, amount: float) -> Position:
        if amount not in state.left:
            copies = self.cases.count(amount)
            if not copies:
                raise IllegalEvent("that amount is not on the board.")
            cases = "that case is" if copies == 1 else f"all {copies} cases with that amount are"
            raise IllegalEvent(f"{cases} already open.")
        place = state.left.index(amount)
        left = state.left[:place] + state.left[place + 1 :]
        return Position(left, len(left) in self.calls, None, state.taken, (*state.opened, amount))

    def describe(self, event: str, money: MoneyText) -> str:
        if event in ANSWERS:
            return ANSWERS[event]
        if event.startswith(OFFER):
            return f"Offer of {money(offered(event))}"
        return f"Opened {money(float(event))}"

    def decision(self, event: str) -> str:
        return "Dealing" if event == TAKE else "Refusing the offer"

    def situation(self, state: Position, money: MoneyText) -> str:
        left = f"{count(len(state.left), 'case')} left"
        if state.taken is not None:
            return f"Dealt at {money(state.taken)}"
        if state.offer is not None:
            return f"Offer of {money(state.offer)}, {left}"
        return f"Won {money(state.left[0])}" if len(state.left) == 1 else left

    def clauses(self, money: MoneyText) -> dict[str, str]:
        edition = EDITIONS[self.edition]
        offers = ", then ".join("/".join(map(plain, each)) + "%" for each in self.banker)
        changed = {
            "cases": f"the cases hold {', '.join(map(money, self.cases))}",
            "rounds": f"the rounds open {', '.join(map(str, self.rounds))} cases",
            "banker": f"the banker offers {offers} of the average case",
        }
        own = {
            name: x for name, x in changed.items() if getattr(self, name) != getattr(edition, name)
        }
        return own if own == changed else {"edition": f"the edition is {edition.title}", **own}


@lru_cache(maxsize=64)
def _openings(left: Amounts) -> Chance:
    return _equally_likely(list(map(plain, left)))


def _equally_likely(events: list[str]) -> Chance:
    chances = dict.fromkeys(events, 1 / len(events))
    if len(chances) < len(events):
        chances = {event: times / len(events) for event, times in Counter(events).items()}
    return Chance(tuple(chances.items()))


def fitted_rounds(rounds: tuple[int, ...], cases: int) -> tuple[int, ...]:
    """As much of these rounds as so many cases allow."""
    fitted: list[int] = []
    for opened in rounds:
        opened = min(opened, cases - FEWEST_CASES - sum(fitted))
        if opened or not fitted:
            fitted.append(opened)
    return tuple(fitted)


def fitted_banker(banker: Banker, rounds: int) -> Banker:
    """For another number of rounds. In those beyond his own, he offers as in his last."""
    return (*banker, *banker[-1:] * rounds)[:rounds]
