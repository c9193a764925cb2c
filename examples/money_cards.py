"""Card Sharks' Money Cards, as on NBC from 1978 to 1981.

Two things are simpler than on the show: every card comes from a full deck, and the bets on offer
are the minimum and shares of the bank. docs/your-own-show.md has the sources.
"""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from gameshow_core import Chance, Choice, Over, Rules
from gameshow_core.own import Whole

CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a")
NAMES = {"j": "Jack", "q": "Queen", "k": "King", "a": "Ace"}
DEAL = Chance(tuple((card, 1 / 13) for card in CARDS))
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
    shares: int = Whole("shares", 4, "Shares of the bank", "4 is quarters.", low=1, high=20).field()

    def start(self):
        return Board("deal", 0, STAKE)

    def turn(self, board):
        match board.due:
            case "offer":
                return Choice(("keep", "change"))
            case "bet":
                return Choice(tuple(f"bet{amount}" for amount in self.bets(board)))
            case "call":
                return Choice(("higher", "lower"))
            case "over":
                return Over(board.bank)
        return DEAL

    def bets(self, board):
        least = board.bank / 2 if board.calls == BIG_BET else CHIP
        amounts = (max(board.bank * share / self.shares, least) for share in range(self.shares + 1))
        return sorted({CHIP * ceil(amount / CHIP) for amount in amounts})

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
        calls, bank = board.calls + 1, board.bank
        if rise or not self.push:
            right = rise > 0 if board.due == "higher" else rise < 0
            bank += board.bet if right else -board.bet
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
