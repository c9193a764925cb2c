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
from gameshow_core.play.season_hook import Entry, Made, Row, SeasonHook, hook_of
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
        alike[entry.episode.show, entry.episode.rules, entry.episode.seat].append(entry)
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
    hook, legal = hook_of(games[0].episode.show), []
    for entry in games:
        try:
            legal.append((entry, hook.made(entry.episode)))
        except BadInput as problem:
            yield entry.row, problem
    solver = hook.solver(games[0].episode, [each.state for _, made in legal for each in made])
    for entry, made in legal:
        game = _game(entry)
        yield entry.row, [_decision(hook, solver, entry, each) | game for each in made]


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


def _decision(hook: SeasonHook, solver: Solver[Any], entry: Entry, made: Made) -> Decision:
    state, event, at = made
    if solver.seat_count > 1:
        judged = judge(solver, state, event)
        values = {"chosen": judged.chosen.value, "best": judged.best.value}  # there may be a range
    else:
        options = solver.options(state)
        values = {option.event: option.value for option in options}
        judged = Judgement.of(event, options) if event in values else judge(solver, state, event)
        values[event] = judged.chosen.value
    return {
        **({"seat": judged.by} if solver.seat_count > 1 else {}),
        "chosen": event,
        "best": event if judged.chosen.best else judged.best.event,
        "cost": judged.cost,
        "grade": "ungraded" if solver.rules.caveat(event) else judged.grade,
        **{_VALUE + each: values[each] for each in sorted(values, key=lambda x: (len(x), x))},
        **hook.columns(entry.episode, state),
        "at": at,
    }
