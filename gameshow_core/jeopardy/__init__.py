"""Final Jeopardy: one secret wager each, and one clue."""

from collections.abc import Iterator
from random import Random

from gameshow_core.jeopardy.equilibrium import unexploitable
from gameshow_core.jeopardy.habits import clauses
from gameshow_core.jeopardy.reasons import textbook
from gameshow_core.jeopardy.rules import LETTERS, FinalJeopardy
from gameshow_core.jeopardy.solver import WagerSolver, curve_of
from gameshow_core.model.show import Dilemma, Example, Obvious, Show
from gameshow_core.text.numbers import joined
from gameshow_core.text.words import MoneyText

__all__ = ["SHOW", "FinalJeopardy", "curve_of", "unexploitable"]

_POSITIONS = {
    "Why second bets small": (
        "14800-11000-10400&seat=2",
        "the leader must risk more than the lead.",
    ),
    "When not to cover": ("16200-13400-4400", "the textbook wager is not the leader’s best."),
    "A lock-tie": ("20000-10000-3000", "one dollar wins it, or loses it."),
}


def _simulated_scores(seed: int) -> dict[str, str]:
    """In hundreds, and seldom a lock."""
    draw = Random(f"scores/{seed}").random
    lead = 100 + int(150 * draw())
    second = int(lead * (0.48 + 0.52 * draw()))
    hundreds = sorted([lead, second, int(second * (0.2 + 0.8 * draw()))], key=lambda _: draw())
    return {"scores": joined(100 * each for each in hundreds)}


def _obvious(solver: WagerSolver, _board: object) -> str:
    rules, seat = solver.rules, solver.seat
    wager = textbook(rules, seat).wager if rules.place(seat) == 1 else rules.scores[seat - 1]
    return rules.wagers(seat).event(wager)


def _dilemmas(rules: FinalJeopardy, money: MoneyText) -> Iterator[Dilemma]:
    for seat in rules.seats:
        yield Dilemma(rules, (), rules.situation(rules.start(), money), seat)


SHOW = Show(
    "jeopardy",
    "Final Jeopardy",
    FinalJeopardy,
    WagerSolver,
    for_the_win=True,
    short="Jeopardy",
    line="Type the scores. See the chance of winning for every wager, then follow the reveal.",
    art="J!",
    credit="Rules of Jeopardy!; chances of a right answer after Tesauro and others (2013).",
    drawn_by="pages.shows.jeopardy",
    cribs="gameshow_core.jeopardy.cribs",
    examples=[
        Example(name, f"/jeopardy?scores={scores}", f"A position: {line}")
        for name, (scores, line) in _POSITIONS.items()
    ],
    practice_rules=_simulated_scores,
    per_game=("scores", "right"),
    obvious=Obvious("The leader covers, and the others bet everything.", _obvious),
    clauses=clauses,
    dilemmas=_dilemmas,
    restated=tuple(kind for seat in LETTERS for kind in (f"[yn]{seat}", f"{seat}[0-9]+")),
)
