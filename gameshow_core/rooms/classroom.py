"""A lesson in a room: ten choices, and then the class's advice on a real offer.

It is one of the room's games, known by its tag. The host's link says which step the class is on,
and each student's answers are votes.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from math import isfinite
from typing import NamedTuple

from gameshow_core.lucky13.examples import CONTESTANT_B, CONTESTANT_C, CaseStudy
from gameshow_core.lucky13.rules import Position
from gameshow_core.model import lotteries
from gameshow_core.model.fields import read_one
from gameshow_core.model.lotteries import Sheet
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.model.parameters import OneOf
from gameshow_core.model.payouts import Payouts
from gameshow_core.play.episode import CURRENCY
from gameshow_core.play.replay import replay
from gameshow_core.rooms.room import Change, Room
from gameshow_core.shows import open_link, read_link
from gameshow_core.text.spreadsheet import to_csv

LESSON = "lesson"  # the game's tag
SHEET = "ten_choices"  # the decision under which a student hands them in
CLOSE = "close"  # the advice of someone whose answers allow either
_CASES = {"c": CONTESTANT_C, "b": CONTESTANT_B}
STEP = OneOf(
    "lesson-step",
    "choices",
    options={"choices": "The ten choices"} | {k: f"{x.name}’s offer" for k, x in _CASES.items()},
)


@dataclass(frozen=True, eq=False)
class Offer:
    key: str  # of the vote on it
    case: CaseStudy
    state: Position
    amount: float
    playing_on: Payouts
    turning_risk: float  # from which it is worth taking, with no wealth added
    won: float  # by refusing, as both did

    def advice(self, sheet: Sheet) -> str:
        low, high = sheet.risks
        return TAKE if low >= self.turning_risk else REFUSE if high <= self.turning_risk else CLOSE


@cache
def offers() -> dict[str, Offer]:
    """By step."""
    return {step: _offer(f"offer_{step}", case) for step, case in _CASES.items()}


def _offer(key: str, case: CaseStudy) -> Offer:
    episode = read_link(case.link)
    game = replay(replace(episode, at=episode.log.index(REFUSE)))
    state, amount = game.now.state, game.now.state.offer
    gamble = game.solver.payouts(episode.rules.apply(state, REFUSE))
    turning = lotteries.turning_risk(Payouts({amount: 1}), gamble)
    return Offer(key, case, state, amount, gamble, turning, replay(episode).payout or 0)


class Step(NamedTuple):
    currency: str  # of the ten choices
    offer: Offer | None

    @classmethod
    def of(cls, change: Change) -> "Step | None":
        """None where the room is on a game of a show."""
        if change.game != LESSON:
            return None
        query = open_link(change.link)[1]
        return cls(read_one(query, CURRENCY).value, offers().get(read_one(query, STEP).value))


def step_link(step: str, currency: str) -> str:
    """For the host to publish. It holds no event, so it adds nothing to a scoreboard."""
    return f"/lucky13?{CURRENCY.name}={currency}&v=1&{STEP.name}={step}"


def sheets(room: Room) -> dict[str, Sheet]:
    """By player."""
    read = ((who, Sheet.read(text)) for who, text in room.votes.get((LESSON, SHEET), {}).items())
    return {who: sheet for who, sheet in read if sheet}


def said(room: Room, offer: Offer) -> dict[str, str]:
    """What each player would tell the contestant, when asked outright."""
    votes = room.votes.get((LESSON, offer.key), {})
    return {who: event for who, event in votes.items() if event in (TAKE, REFUSE)}


def spread(room: Room) -> Counter[int]:
    """How many made each number of safe choices."""
    return Counter(sheet.safe_choices for sheet in sheets(room).values())


def results(room: Room) -> str:
    """A row for each student, as CSV."""
    handed_in, votes = sheets(room), {offer: said(room, offer) for offer in offers().values()}
    header = ["name", *(f"choice_{row + 1}" for row in range(lotteries.ROWS)), "safe_choices"]
    header += ["attitude", "risk_above", "risk_below", "switched_back"]
    header += [f"{offer.key}_{how}" for offer in votes for how in ("implied", "said")]

    def row(player: str) -> list[object]:
        cells: list[object] = [room.players[player]]
        if sheet := handed_in.get(player):
            cells += [*sheet.letters.upper(), sheet.safe_choices]
            cells.append(lotteries.name_for(sheet.safe_choices))
            cells += [round(end, 3) if isfinite(end) else None for end in sheet.risks]
            cells.append("yes" if sheet.switches_back else "no")
            for offer, cast in votes.items():
                cells += [offer.advice(sheet), cast.get(player)]
        return cells + [None] * (len(header) - len(cells))

    return to_csv(header, map(row, sorted(room.players, key=lambda p: room.players[p].casefold())))
