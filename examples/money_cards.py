"""Card Sharks' Money Cards, as on NBC from 1978 to 1981.

One thing is simpler than on the show: every card comes from a full deck. docs/your-own-show.md has
the sources. With every bet there are too many states to walk, so it has a solver of its own.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from gameshow_core import Amounts, Chance, Choice, Over, Rules
from gameshow_core.own import Solver, Whole, Worth, best_of

CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a")
NAMES = {"j": "Jack", "q": "Queen", "k": "King", "a": "Ace"}
DEAL = Chance(tuple((card, 1 / 13) for card in CARDS))
CALLS = ("higher", "lower")
STAKE, CHIP = 200, 50
MIDDLE, BIG_BET = 3, 6  # the calls that open the second row and the third


class Board(NamedTuple):
    due: str
    calls: int  # made so far
    bank: int
    card: str = ""
    bet: int = 0


@dataclass(frozen=True)
class MoneyCards(Rules):
    """Money Cards

    Bet on seven calls of higher or lower, in three rows. Each row's first card may be changed.
    The second row adds $200, and on the last call you must bet at least half.
    """

    push: bool = False  # from late 1980, an equal card gave the bet back
    shares: int = Whole("shares", 0, "Shares to bet", "0 is any bet, 4 quarters.", high=20).field()

    def start(self):
        return Board("deal", 0, STAKE)

    def turn(self, board):
        match board.due:
            case "offer":
                return Choice(("keep", "change"))
            case "bet":
                return Choice(self.bets(board))
            case "call":
                return Choice(CALLS)
            case "over":
                return Over(board.bank)
        return DEAL

    def bets(self, board):
        least = CHIP * ceil(board.bank / 2 / CHIP) if board.calls == BIG_BET else CHIP
        if not self.shares:
            return Amounts("bet", least, board.bank, step=CHIP)
        amounts = (max(board.bank * share / self.shares, least) for share in range(self.shares + 1))
        return tuple(f"bet{bet}" for bet in sorted({CHIP * ceil(each / CHIP) for each in amounts}))

    def apply(self, board, event):
        match board.due:
            case "higher" | "lower":
                return self.settle(board, event)
            case "deal" | "change":
                return board._replace(due="offer" if board.due == "deal" else "bet", card=event)
            case "bet":
                return board._replace(due="call", bet=int(event.removeprefix("bet")))
        return board._replace(due="bet" if event == "keep" else event)

    def settle(self, board, card):
        rise = CARDS.index(card) - CARDS.index(board.card)
        wins = self.outcome(rise if board.due == "higher" else -rise)
        return self.after(board.calls + 1, board.bank + wins * board.bet, card)

    def outcome(self, lead):
        """1 wins the bet and -1 loses it, for a card that is so far on the side called."""
        return 1 if lead > 0 else 0 if self.push and not lead else -1

    def after(self, calls, bank, card):
        if calls == MIDDLE or (calls < MIDDLE and not bank):  # going bust skips the first row
            return Board("offer", MIDDLE, bank + STAKE, card)
        if calls > BIG_BET or not bank:
            return Board("over", calls, bank)
        return Board("offer" if calls == BIG_BET else "bet", calls, bank, card)

    def implied(self, board, event):
        return "keep" if board.due == "offer" and event.startswith("bet") else None

    def describe(self, event, money):
        if event.startswith("bet"):
            return f"Bet {money(int(event.removeprefix('bet')))}"
        return NAMES.get(event, event.capitalize())

    def decision(self, event):
        calls = {"higher": "Calling higher", "lower": "Calling lower"}
        return {"keep": "Keeping the card", "change": "The change", **calls}.get(event, "The bet")

    def situation(self, board, money):
        if board.due == "over":
            return f"You leave with {money(board.bank)}." if board.bank else "You went bust."
        place = "The Big Bet" if board.calls == BIG_BET else f"Call {board.calls + 1} of 7"
        card = f" {NAMES.get(board.card, board.card)} showing." if board.card else ""
        bet = f", {money(board.bet)} of it bet" if board.bet else ""
        return f"{place}: {money(board.bank)} in the bank{bet}.{card}"


class ByTheBank(Solver):
    """Values every bet, card and call of one bank together. Arrays begin with a Worth's fields."""

    def worth(self, board):
        return Worth(*map(float, worths(self.rules, self.utility, board)))

    def best_event(self, board, choice):
        if board.due != "bet":
            return super().best_event(board, choice)
        bets, table = calling(self.rules, self.utility, board.calls, board.bank)
        return f"bet{bets[leader(table[:, CARDS.index(board.card)].reshape(3, -1)) // 2]}"


def worths(rules, utility, board):
    due, calls, bank, card, bet = board
    if due in ("deal", "change"):
        cards = showing(rules, utility, "offer" if due == "deal" else "bet", calls, bank)
        return mixed(utility, cards)
    if due not in ("call", *CALLS):
        return showing(rules, utility, due, calls, bank)[:, CARDS.index(card or "2")]
    bets, table = calling(rules, utility, calls, bank)
    both = table[:, CARDS.index(card), bets.index(bet)]
    return both[:, leader(both) if due == "call" else CALLS.index(due)]


@lru_cache(maxsize=16_384)
def showing(rules, utility, due, calls, bank):
    """By the card showing."""
    if due == "over":
        return np.repeat(np.array(Worth.of_payout(bank, utility))[:, None], 13, axis=1)
    if due == "bet":
        options = calling(rules, utility, calls, bank)[1].reshape(3, 13, -1)
    else:
        kept = showing(rules, utility, "bet", calls, bank)
        options = np.stack(np.broadcast_arrays(kept, mixed(utility, kept)[:, None]), axis=-1)
    return options[:, range(13), leader(options)]


@lru_cache(maxsize=640)  # a game has some 570
def calling(rules, utility, calls, bank):
    """The bets, and a table by the card showing, the bet and the call."""
    bets = [int(event.removeprefix("bet")) for event in rules.bets(Board("bet", calls, bank))]
    ends = [[rules.after(calls + 1, bank + wins * bet, "") for bet in bets] for wins in (0, 1, -1)]
    then = np.array([[showing(rules, utility, *end[:3]) for end in row] for row in ends])
    table = then[outcomes(rules), :, :, range(13)]  # by card, call, next card, bet and field
    return bets, mixed(utility, table.transpose(4, 0, 3, 1, 2))


@lru_cache
def outcomes(rules):
    """By the card showing, the call and the next card."""
    rises = [[card - up for card in range(13)] for up in range(13)]
    return np.array([[[rules.outcome(way * r) for r in row] for way in (1, -1)] for row in rises])


def mixed(utility, cards):
    return np.array([utility.mix(cards[0], np.full(13, 1 / 13)), *cards[1:].mean(axis=-1)])


def leader(options):
    return best_of(options[0], options[1]).argmax(axis=-1)


SOLVER = ByTheBank
