"""Higher or Lower's rules: a first card that may be swapped, then a run of calls.

A rank is a number, 0 for the lowest in the deck. Only events and messages use its label.
"""

from dataclasses import dataclass, replace

from gameshow_core import limits
from gameshow_core.errors import BadParameter, IllegalEvent, MalformedEvent
from gameshow_core.model.parameters import Amount, OneOf, Whole
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn
from gameshow_core.text.words import MoneyText, count

ACES_LOW = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACES_HIGH = (*ACES_LOW[1:], "A")
# In a tie the first of each pair leads.
OPENINGS = ("keep", "swap")
CALLS = ("lower", "higher")

_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

Deck = tuple[int, ...]  # how many cards there are of each rank


def card_name(label: str) -> str:
    return _NAMES.get(label, label)


def without(deck: Deck, rank: int) -> Deck:
    return (*deck[:rank], deck[rank] - 1, *deck[rank + 1 :])


def cards_needed(calls: int, swap: bool) -> int:
    return calls + 1 + swap


@dataclass(frozen=True)
class Position:
    left: Deck
    calls_left: int  # a call counts until its card is dealt and proves it right
    may_swap: bool
    swapped: bool = False
    showing: int | None = None  # None before the first card and just after a swap
    call: str | None = None  # made, and waiting for its card
    lost: bool = False

    @property
    def won(self) -> bool:
        return self.calls_left == 0

    @property
    def over(self) -> bool:
        return self.won or self.lost


@dataclass(frozen=True)
class HigherLower(Rules[Position]):
    calls: int = Whole("calls", 7, "Calls to win", low=1, high=limits.CALLS).field()
    jackpot: float = Amount("jackpot", 500, "Jackpot", step=50).field()
    aces_high: bool = OneOf(
        "aces", False, "Aces", options={"low": "Low", "high": "High"}, values=(False, True)
    ).field()
    pairs_win: bool = OneOf(
        "pairs",
        False,
        "A pair",
        "A card of the same rank as the last.",
        options={"lose": "Loses", "win": "Wins"},
        values=(False, True),
    ).field()
    swap: bool = OneOf(
        "swap",
        True,
        "First card",
        "Whether it may be swapped, once.",
        options={"yes": "May swap", "no": "No swap"},
        values=(True, False),
    ).field()
    ranks: int = Whole(
        "ranks", 13, "Ranks", "The deck keeps the lowest.", low=2, high=limits.RANKS
    ).field()
    suits: int = Whole("suits", 4, "Suits (8 is two decks)", low=1, high=limits.SUITS).field()

    takes_unlisted = True

    def __post_init__(self) -> None:
        super().__post_init__()
        needed, cards = cards_needed(self.calls, self.swap), self.ranks * self.suits
        if cards >= needed:
            return
        # Mended to the longest game that the deck allows. Two cards leave no room for a swap.
        if self.calls == 1:
            raise BadParameter("swap", f"The deck is too small: {cards} cards allow no swap.", "no")
        game = f"{count(self.calls, 'call')}{' and a swap' if self.swap else ''}"
        raise BadParameter(
            "calls",
            f"The deck is too small: a game of {game} needs {needed} cards, and "
            f"{self.ranks} ranks in {count(self.suits, 'suit')} make {cards}.",
            str(max(cards - cards_needed(0, self.swap), 1)),
        )

    @property
    def labels(self) -> tuple[str, ...]:
        """The ranks in this deck, lowest first."""
        return (ACES_HIGH if self.aces_high else ACES_LOW)[: self.ranks]

    @property
    def deck(self) -> Deck:
        return (self.suits,) * self.ranks

    def cards_left(self, state: Position) -> dict[str, int]:
        return dict(zip(self.labels, state.left, strict=True))

    def showing(self, state: Position) -> str | None:
        return None if state.showing is None else self.labels[state.showing]

    def right_ranks(self, showing: int, call: str) -> range:
        """The ranks that make a call right."""
        if call == "lower":
            return range(showing + self.pairs_win)
        return range(showing + 1 - self.pairs_win, self.ranks)

    def right_cards(self, state: Position, call: str) -> int:
        """How many of the cards left make a call right; none while no card is showing."""
        if state.showing is None:
            return 0
        return sum(state.left[rank] for rank in self.right_ranks(state.showing, call))

    def survival(self, state: Position, call: str) -> float:
        """The chance that a call is right."""
        right = self.right_cards(state, call)
        return right / sum(state.left) if right else 0.0

    def start(self) -> Position:
        return Position(self.deck, self.calls, may_swap=self.swap)

    def spell(self, text: str) -> str:
        if text.lower() in OPENINGS + CALLS:
            return text.lower()
        if text.upper() in ACES_LOW:
            return text.upper()
        raise MalformedEvent(
            "unknown event; Higher or Lower has A, 2 to 10, J, Q, K, keep, swap, higher, lower."
        )

    def implied(self, state: Position, event: str) -> str | None:
        return "keep" if event in CALLS and state.may_swap and state.showing is not None else None

    def apply(self, state: Position, event: str) -> Position:
        if state.over:
            ending = "the jackpot was won" if state.won else "the last call lost"
            raise IllegalEvent(f"the game is over; {ending}.")
        if event in OPENINGS:
            return self._open(state, event)
        if event in CALLS:
            return self._call(state, event)
        return self._deal(state, event)

    def _open(self, state: Position, event: str) -> Position:
        if not self.swap:
            raise IllegalEvent(f"these rules have no swap, so there is nothing to {event}.")
        if state.swapped:
            raise IllegalEvent(
                "a second swap; only the first card can be swapped."
                if event == "swap"
                else "the first card was swapped, so it is too late to keep it."
            )
        if state.showing is None:
            raise IllegalEvent(f"there is no card to {event} yet.")
        if not state.may_swap:
            raise IllegalEvent(f"too late to {event}; the first card has been kept.")
        if event == "keep":
            return replace(state, may_swap=False)
        return replace(state, may_swap=False, swapped=True, showing=None)

    def _call(self, state: Position, event: str) -> Position:
        if state.showing is None:
            raise IllegalEvent("a call out of turn; a card comes first.")
        if state.call is not None:
            raise IllegalEvent(f"a call out of turn; {state.call} is called and a card comes next.")
        return replace(state, may_swap=False, call=event)

    def _deal(self, state: Position, label: str) -> Position:
        if label not in self.labels:
            raise IllegalEvent(
                f"there is no {card_name(label)} in this deck, "
                f"which runs from {self.labels[0]} to {self.labels[-1]}."
            )
        if state.showing is not None and state.call is None:
            due = "keep, swap or a call" if state.may_swap else "a call, higher or lower,"
            raise IllegalEvent(f"a card out of turn; {due} comes first.")
        rank = self.labels.index(label)
        if not state.left[rank]:
            raise IllegalEvent(
                f"a {_ORDINALS[self.suits]} {card_name(label)}; the deck has only {self.suits}."
            )
        left = without(state.left, rank)
        if state.showing is None or state.call is None:
            return replace(state, left=left, showing=rank)
        right = rank in self.right_ranks(state.showing, state.call)
        calls_left = state.calls_left - right
        return replace(
            state, left=left, calls_left=calls_left, showing=rank, call=None, lost=not right
        )

    def turn(self, state: Position) -> Turn:
        if state.over:
            return Over(float(self.jackpot) if state.won else 0.0)
        if state.showing is not None and state.call is None:
            return Choice(OPENINGS if state.may_swap else CALLS)
        cards = sum(state.left)
        return Chance(
            tuple((label, left / cards) for label, left in self.cards_left(state).items() if left)
        )

    def describe(self, event: str, money: MoneyText) -> str:
        if event in ACES_LOW:
            return f"{card_name(event).capitalize()} dealt"
        return event.capitalize()

    def foretell(self, state: Position, event: str, money: MoneyText) -> str:
        after = self.apply(state, event)
        if not after.over:
            return f"{card_name(event).capitalize()}, with {count(after.calls_left, 'call')} to go"
        right = self.right_cards(state, state.call or "")
        if after.won:
            return f"One of the {count(right, 'right card')}: the jackpot"
        return f"One of the {count(sum(state.left) - right, 'wrong card')}: out"

    def decision(self, event: str) -> str:
        return {"keep": "Keeping", "swap": "Swapping"}.get(event, f"Calling {event}")

    def situation(self, state: Position, money: MoneyText) -> str:
        card = self.showing(state)
        showing = f"{card_name(card).capitalize()} showing, " if card else ""
        return f"{showing}{count(state.calls_left, 'call')} left"

    def clauses(self, money: MoneyText) -> dict[str, str]:
        return {
            "calls": f"a win takes {count(self.calls, 'call')}",
            "jackpot": f"the jackpot is {money(self.jackpot)}",
            "aces": f"aces are {'high' if self.aces_high else 'low'}",
            "pairs": f"a pair {'wins' if self.pairs_win else 'loses'}",
            "swap": f"the first card {'may' if self.swap else 'may not'} be swapped",
            "ranks": f"the deck has {self.ranks} ranks in {count(self.suits, 'suit')}",
        }
