"""Every decision of a season, a row each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any
from warnings import warn

from gameshow_core.errors import BadInput
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Utility, checked_utility
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.play.moves import Move, play
from gameshow_core.play.season_hook import Entry, Row, SeasonHook, hook_of
from gameshow_core.season.entries import MONEY
from gameshow_core.season.study import BadRow, Table, read_entries, rows_in
from gameshow_core.text.frames import Frame, frame
from gameshow_core.text.spreadsheet import to_csv

_FIRST = ("name", "chosen", "best", "cost", "grade")
_LAST = ("row", "show", "currency", "at", "note")
_VALUE = "value_"

Decision = dict[str, object]


@dataclass(frozen=True)
class Decisions:
    rows: list[Decision]  # in the order of the games, and of play
    problems: list[BadRow]

    def columns(self) -> dict[str, list[object]]:
        """A row has None for another show's columns, and for an option that it did not have."""
        used = dict.fromkeys(name for row in self.rows for name in row if name not in _LAST)
        options = [name for name in used if name.startswith(_VALUE)]
        names = dict.fromkeys([*_FIRST, *options, *used, *_LAST])
        return {name: [row.get(name) for row in self.rows] for name in names}

    def to_csv(self, guard_dates: bool = True) -> str:
        columns = self.columns()
        return to_csv(list(columns), zip(*columns.values(), strict=True), guard_dates)


def decisions(table: Table, utility: Utility = MONEY) -> Frame:
    """Of whatever `study` takes. A row that cannot be studied gives a warning."""
    found = tabulate(rows_in(table), checked_utility(utility))
    for problem in found.problems:
        warn(str(problem), stacklevel=2)
    return frame(found.columns())


def tabulate(rows: Sequence[Row], utility: Utility) -> Decisions:
    """Games under the same rules share a solver."""
    (entries, problems), numbered = read_entries(rows, utility), {row.number: row for row in rows}
    alike: dict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        alike[entry.episode.show, entry.episode.rules].append(entry)
    found: dict[int, list[Decision] | BadInput] = {}
    for games in alike.values():
        try:
            found |= _judged(games)
        except BadInput as fault:  # of the rules themselves
            found |= {entry.row: fault for entry in games}
    decided = []
    for number, result in sorted(found.items()):
        if isinstance(result, BadInput):
            problems.append(BadRow.of(numbered[number], result))
        else:
            decided += result
    return Decisions(decided, sorted(problems, key=lambda problem: problem.row))


def _judged(games: Sequence[Entry]) -> Iterator[tuple[int, list[Decision] | BadInput]]:
    first, legal = games[0].episode, []
    for entry in games:
        moves, _, problem = play(first.rules, entry.episode.log, entry.episode.amount)
        if problem:
            yield entry.row, problem
        else:
            legal.append((entry, [move for move in moves if move.decided]))
    hook = hook_of(first.show)
    solver = hook.solver(first, [move.before for _, moves in legal for move in moves])
    for entry, made in legal:
        game = _game(entry)
        yield entry.row, [_decision(hook, solver, entry, move) | game for move in made]


def _game(entry: Entry) -> Decision:
    episode = entry.episode
    said: Decision = {"name": entry.name, "row": entry.row}
    if entry.date:
        said["date"] = entry.date
        with suppress(ValueError):
            said["date"] = date.fromisoformat(entry.date.partition(" ")[0])
    example = episode.example
    marks = {"simulated": episode.practice is not None, "what-if": episode.is_what_if}
    note = next((mark for mark in marks if marks[mark]), example.label if example else "")
    return said | {"show": episode.show.name, "currency": episode.currency, "note": note}


def _decision(hook: SeasonHook, solver: Solver[Any], entry: Entry, move: Move) -> Decision:
    options, event = solver.options(move.before), move.event
    values = {option.event: option.value for option in options}
    judged = Judgement.of(event, options) if event in values else judge(solver, move.before, event)
    values[event] = judged.chosen.value
    return {
        "chosen": event,
        "best": event if judged.chosen.best else judged.best.event,
        "cost": judged.cost,
        "grade": "ungraded" if solver.rules.caveat(event) else judged.grade,
        **{_VALUE + each: values[each] for each in sorted(values, key=lambda x: (len(x), x))},
        **hook.columns(entry.episode, move.before),
        "at": move.position - (not move.implied),
    }
