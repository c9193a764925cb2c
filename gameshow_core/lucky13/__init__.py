"""Lucky 13, after Berger and Conus, "The Optimal Strategy for Playing Lucky 13"."""

from gameshow_core.lucky13.analyses.obvious import OBVIOUS
from gameshow_core.lucky13.examples import EXAMPLES, dilemmas
from gameshow_core.lucky13.ratings import BLANK, LETTERS, QUESTIONS, Mix, dealt_mix
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.lucky13.strategy import chart_command
from gameshow_core.model.show import Command, Show, Tally

__all__ = ["SHOW", "Lucky13", "Mix"]

SHOW = Show(
    "lucky13",
    "Lucky 13",
    Lucky13,
    Lucky13Solver,
    ("live", "strategy", "models"),
    line="Rate each answer, see the best bet, and know whether to take the offer.",
    art="13",
    credit="Rules after Berger and Conus, “The Optimal Strategy for Playing Lucky 13”.",
    cribs="gameshow_core.lucky13.cribs",
    obvious=OBVIOUS,
    clauses=Lucky13.clauses,
    dilemmas=dilemmas,
    drawn_by="pages.shows.lucky13",
    season="gameshow_core.lucky13.season",
    examples=tuple(each.example for each in EXAMPLES),
    same_game=lambda rules, example: bool(rules.mix == example.mix),
    practice_rules=lambda seed: {"q": "".join(dealt_mix(seed).ratings)},
    practice_part="practice",
    per_game=("q",),
    tally=Tally("q", QUESTIONS, LETTERS, BLANK),
    restated=("bet.+", "offer.+", "take|refuse"),
    commands=(
        Command("chart", "Lucky 13's 105 mixes as CSV, under a link's settings", chart_command),
    ),
)
