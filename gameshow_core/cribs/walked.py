"""The cribs of a show that has none of its own, from the default solver's graph.

The first is an order of preference among the options. Each later one adds the exception that
gains most. Gains are estimated, as the chance of each position times what changes there, and the
most promising exceptions are then valued over the whole graph.
"""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute.progress import Progress
from gameshow_core.cribs.alone import Alone
from gameshow_core.cribs.family import SEARCHING, Family, Valued, heights
from gameshow_core.cribs.lists import (
    NUMBERED,
    After,
    At,
    Cue,
    Line,
    Pick,
    Preferences,
    When,
    is_number,
    situation,
)
from gameshow_core.model.rules import Chance, Rules, events_of
from gameshow_core.model.ties import best_of, no_worse
from gameshow_core.model.utility import Floats
from gameshow_core.model.walk import values
from gameshow_core.model.walk.graph import Graph
from gameshow_core.model.walk.solver import graph_of, is_heavy

Ints = NDArray[np.intp]

_ORDER, _EXCEPTIONS = 4, 6  # the most that a crib has
_NAMED = 16  # options tried by name: those that best play uses most
_KINDS = 20  # values of a cue that is no number, past which they are too many to learn
_OBSCURE = 0.5  # of its gain, for an exception that a viewer cannot check at a glance
_SITUATIONS = 3  # named in one exception
_SAMPLED = 2_000  # states, whose events are taken for all of the show's
_TIE_BREAK = 1e-7  # what the top prize counts beside a certain goal: enough to part equals


class _Column(NamedTuple):
    """A cue, read at every decision."""

    values: list[Any]  # distinct; rising if they are numbers
    codes: Ints  # each decision's place among them, or one past the last


class _Played(NamedTuple):
    crib: Preferences
    moves: Ints  # by decision
    values: Floats  # by state
    expected: Floats  # by state
    reached: Floats  # by state


class _Decisions:
    """The player's turns of a graph, as arrays."""

    def __init__(self, rules: Rules[Any], graph: Graph) -> None:
        self.rules, self.graph, self.states = rules, graph, list(graph.numbers)
        inner = np.diff(graph.first).nonzero()[0]
        self.numbers = inner[graph.chances[graph.first[inner]] == 0]
        self.first = graph.first[self.numbers].astype(np.intp)
        self.menus: dict[Sequence[str], int] = {}
        menus = (events_of(rules.turn(self.states[n])) for n in self.numbers.tolist())
        self.menu = np.array([self.menus.setdefault(m, len(self.menus)) for m in menus], np.intp)
        self._moves: dict[Pick, Ints] = {}
        self._columns: dict[Cue, _Column] = {}

    def moves(self, pick: Pick) -> Ints:
        """-1 where it is not on offer."""
        if pick not in self._moves:
            found = [
                menu.index(event) if (event := pick.among(menu)) else -1 for menu in self.menus
            ]
            places = np.array(found, dtype=np.intp)[self.menu]
            self._moves[pick] = np.where(places < 0, -1, self.first + places)
        return self._moves[pick]

    def column(self, cue: Cue) -> _Column:
        if cue not in self._columns:
            read = self._read(cue)
            kinds = [each for each in dict.fromkeys(read) if isinstance(each, str | bool | Enum)]
            numbers = sorted({each for each in read if is_number(each) and np.isfinite(each)})
            distinct = numbers or (kinds if len(kinds) <= _KINDS else [])
            places = {value: place for place, value in enumerate(distinct)}
            codes = np.array([places.get(each, len(places)) for each in read], dtype=np.intp)
            self._columns[cue] = _Column(distinct, codes)
        return self._columns[cue]

    def _read(self, cue: Cue) -> list[Any]:
        if cue.kind != "pays":
            read = (cue.read(self.rules, self.states[n]) for n in self.numbers.tolist())
            return [each if isinstance(each, str | int | float | Enum) else None for each in read]
        moves = self.moves(Pick(cue.key))
        after = self.graph.targets[moves]
        ends = (moves >= 0) & (self.graph.first[after] == self.graph.first[after + 1])
        return list(np.where(ends, self.graph.payouts[after], np.nan).tolist())

    @cached_property
    def situations(self) -> _Column:
        """A state for each of the show's wordings."""
        firsts: dict[str, tuple[int, Any]] = {}
        states = (self.states[n] for n in self.numbers.tolist())
        codes = [firsts.setdefault(situation(self.rules, s), (len(firsts), s))[0] for s in states]
        return _Column([state for _, state in firsts.values()], np.array(codes, dtype=np.intp))

    def fitting(self, line: Line) -> Ints:
        """The move that an exception makes at each decision, or -1."""
        case, pick = line
        if isinstance(case, After):
            return np.where(self.numbers == self.graph.numbers[case.state], self.moves(pick), -1)
        if isinstance(case, At):
            states, codes = self.situations
            return np.where(np.isin(codes, [*map(states.index, case.states)]), self.moves(pick), -1)
        distinct, codes = self.column(case.cue)
        return np.where(
            np.array([*map(case.accepts, distinct), False])[codes], self.moves(pick), -1
        )

    def following(self, moves: Ints) -> Graph:
        """The game in which each decision has only that move."""
        graph = self.graph
        kept, widths = graph.chances > 0, np.diff(graph.first)
        kept[moves], widths[self.numbers] = True, 1
        first = np.append(0, widths.cumsum()).astype(np.int32)
        return replace(graph, first=first, targets=graph.targets[kept], chances=graph.chances[kept])

    def way_to(self, number: int) -> tuple[str, ...]:
        """A shortest one: the walk was breadth first, so a state's first move in is from there."""
        log: list[str] = []
        while number:
            move = int((self.graph.targets == number).argmax())
            number = int(np.searchsorted(self.graph.first, move, "right")) - 1
            turn = self.rules.turn(self.states[number])
            events = (
                [e for e, p in turn.outcomes if p] if isinstance(turn, Chance) else events_of(turn)
            )
            log.append(events[move - self.graph.first[number]])
        return tuple(reversed(log))


class PreferenceLists(Family):
    @property
    def is_heavy(self) -> bool:
        return is_heavy(graph_of(Alone.of(self.solver), self.rules.start()))

    @cached_property
    def _turns(self) -> _Decisions:
        alone = Alone.of(self.solver)
        return _Decisions(alone, graph_of(alone, alone.start()))

    def search(self) -> Iterator[Valued]:
        self._progress = Progress(2 + _ORDER + 2 * _EXCEPTIONS, SEARCHING)
        turns = self._turns
        with self._progress.part():
            solved = values.evaluate(turns.graph, self.utility)
            best, leads_to = solved.worths[0], solved.best[turns.numbers]
            moves = turns.first.copy()
            while (short := turns.graph.targets[moves] != leads_to).any():
                moves += short
            usual = values.reach(turns.following(moves))[turns.numbers]
        picks = self._picks(moves, usual)
        steady = self._steady(picks)
        order = self._order(steady, best, usual)
        rivals = [pick for pick in steady if pick not in order[:1]][: _ORDER - 1]
        orders = [order, *(tuple(dict.fromkeys((pick, *order))) for pick in rivals)]
        played = _first_best([self._played(Preferences(self.rules, each)) for each in orders])
        guide = self._guide(*solved.worths[:2])
        for _ in range(_EXCEPTIONS):
            # One that reaches the goal as often as best play goes on, to break ties as that does.
            if not no_worse(played.values[0], best[0]):
                yield played.crib, float(played.values[0])
            elif no_worse(played.expected[0], solved.worths[1, 0]):
                break
            # Judged by best play after it, an exception can open up positions that the crib never
            # comes to; judged by the crib's own play, it is surer to gain.
            reached = played.reached[turns.numbers]
            views = (guide, reached + usual), (self._guide(played.values, played.expected), reached)
            lines = dict.fromkeys(filter(None, (self._exception(played, picks, *v) for v in views)))
            crib = played.crib
            longer = [replace(crib, exceptions=(line, *crib.exceptions)) for line in lines]
            before, played = played, _first_best([played, *map(self._played, longer)])
            if played is before:
                break
        yield played.crib, float(played.values[0])

    def _guide(self, values: Floats, expected: Floats) -> Floats:
        if not self.utility.is_chance:
            return heights(self.utility, values)
        return values + expected * _TIE_BREAK / (float(expected.max()) or 1)

    def _picks(self, moves: Ints, usual: Floats) -> list[Pick]:
        """What a crib may choose, with what best play uses most first."""
        turns, used = self._turns, dict[str, float]()
        menus = list(turns.menus)
        pairs, groups = np.unique([turns.menu, moves - turns.first], axis=1, return_inverse=True)
        for (menu, place), chance in zip(pairs.T, np.bincount(groups.ravel(), usual), strict=True):
            used[menus[menu][place]] = used.get(menus[menu][place], 0) + chance
        events = dict.fromkeys(event for menu in menus for event in menu)
        named = sorted(events, key=lambda event: -used.get(event, 0))[:_NAMED]
        if isinstance(alone := turns.rules, Alone):  # an amount is on offer at more than its ends
            whole = (self.rules.turn(turns.states[n]) for n in turns.numbers.tolist())
            thinned = set(filter(None, map(alone.thinned, whole)))
            named = [event for event in named if not any(event in each for each in thinned)]
        stems = dict.fromkeys(each[1] for each in map(NUMBERED.fullmatch, events) if each)
        ends = [Pick(stem, end) for stem in list(stems)[:_NAMED] for end in ("lowest", "highest")]
        picks = [*map(Pick, named), *ends]
        return sorted(picks, key=lambda pick: -round(usual @ (turns.moves(pick) == moves), 9))

    def _steady(self, picks: list[Pick]) -> list[Pick]:
        """Without those, such as a bet of 200, that are on offer only at some turns of a kind."""
        moves = self._turns.moves

        def is_steady(pick: Pick) -> bool:
            numbered = NUMBERED.fullmatch(pick.name)
            return not numbered or not any(
                (moves(pick) < 0) & (moves(Pick(numbered[1], "lowest")) >= 0)
            )

        return list(filter(is_steady, picks))

    def _order(self, picks: list[Pick], best: Floats, usual: Floats) -> tuple[Pick, ...]:
        """Each next pick is the one most often right at the decisions that are still open."""
        turns, order = self._turns, list[Pick]()
        is_right = {
            pick: no_worse(best[turns.graph.targets[turns.moves(pick)]], best[turns.numbers])
            & (turns.moves(pick) >= 0)
            for pick in picks
        }
        weights = usual + 1e-12  # a crib also comes to decisions that best play does not
        while len(order) < _ORDER and picks:
            pick = max(picks, key=lambda pick: round(float(weights @ is_right[pick]), 14))
            order.append(pick)
            weights = weights * (turns.moves(pick) < 0)
            picks = [each for each in picks if weights @ (turns.moves(each) >= 0)]
        return tuple(order)

    def _played(self, crib: Preferences) -> _Played:
        """Without the parts of the crib that never come into play."""
        turns = self._turns
        table = np.array(
            [*map(turns.fitting, crib.exceptions), *map(turns.moves, crib.order), turns.first]
        )
        rows = (table >= 0).argmax(axis=0)
        moves = table[rows, np.arange(len(rows))]
        self._progress.advance(0)  # a small graph reports nothing itself
        with self._progress.part():
            graph = turns.following(moves)
            found, reached = values.evaluate(graph, self.utility).worths, values.reach(graph)
        used, split = set(rows[reached[turns.numbers] > 0].tolist()), len(crib.exceptions)
        trimmed = Preferences(
            self.rules,
            tuple(pick for row, pick in enumerate(crib.order, split) if row in used),
            tuple(line for row, line in enumerate(crib.exceptions) if row in used),
            is_whole=len(table) - 1 not in used,
        )
        return _Played(trimmed, moves, found[0], found[1], reached)

    def _exception(
        self, played: _Played, picks: list[Pick], scale: Floats, weights: Floats
    ) -> Line | None:
        turns = self._turns
        targets, cues = turns.graph.targets, self._cues(picks)
        most, found = 0.0, None
        for pick in picks:
            moves = turns.moves(pick)
            gains = weights * (moves >= 0) * (scale[targets[moves]] - scale[targets[played.moves]])
            for cue in cues:
                gain, case = _best_case(cue, turns.column(cue), gains)
                gain *= 1 if cue.kind in ("field", "pays") else _OBSCURE
                if case and gain > most * (1 + 1e-9):
                    most, found = gain, (case, pick)
            gain, at = self._best_situations(gains)
            if gain * _OBSCURE > most * (1 + 1e-9):
                most, found = gain * _OBSCURE, (at, pick)
            if gains.max() * _OBSCURE**2 > most * (1 + 1e-9):
                most, found = gains.max() * _OBSCURE**2, (turns.numbers[gains.argmax()], pick)
        if found and isinstance(found[0], When):
            return self._in_the_shows_words(found[0], found[1]), found[1]
        if found is None or isinstance(found[0], At):
            return found
        return After(turns.states[found[0]], turns.way_to(found[0])), found[1]

    def _in_the_shows_words(self, case: When, pick: Pick) -> When | At:
        """By the situations that it covers, if they are few; or else by those at its threshold."""
        if whole := self._named(case, pick):
            return whole
        if case.test == "one of":
            return case
        return replace(case, edge=self._named(replace(case, test="one of"), pick))

    def _named(self, case: When, pick: Pick) -> At | None:
        turns = self._turns
        (states, codes), moves = turns.situations, turns.fitting((case, pick))
        named = At(tuple(states[code] for code in np.unique(codes[moves >= 0])))
        if not 0 < len(named.states) <= _SITUATIONS:
            return None
        has_words = all(situation(self.rules, each) for each in named.states)
        return named if has_words and np.array_equal(turns.fitting((named, pick)), moves) else None

    def _best_situations(self, gains: Floats) -> tuple[float, At]:
        """Those that gain most, and the gain of the first: the others take longer to say."""
        states, codes = self._turns.situations
        sums = np.bincount(codes, gains)
        most = np.argsort(-sums, kind="stable")[:_SITUATIONS].tolist()
        top = [n for n in most if sums[n] > 0 and situation(self.rules, states[n])]
        return float(sums[top].max(initial=0)), At(tuple(states[n] for n in sorted(top)))

    def _cues(self, picks: list[Pick]) -> list[Cue]:
        turns = self._turns
        state = turns.states[turns.numbers[0]]
        cues = [Cue("pays", pick.name) for pick in picks if not pick.end]
        names = [each.name for each in fields(state)] if is_dataclass(state) else ()
        if names := names or getattr(state, "_fields", ()):
            cues += [Cue("field", name) for name in names]
        elif not situation(self.rules, state):  # nothing else to name it by
            places = range(min(len(state), _KINDS)) if isinstance(state, tuple) else ()
            cues += [Cue("item", place) for place in places] or [Cue("state")]
        read = {cue: turns.column(cue).values for cue in cues}
        return [
            replace(cue, is_event=self._events.issuperset(values))
            for cue, values in read.items()
            if len(values) > 1
        ]

    @cached_property
    def _events(self) -> set[str]:
        turns = map(self.rules.turn, self._turns.states[:_SAMPLED])
        return {event for turn in turns for event in events_of(turn)}


def _best_case(cue: Cue, column: _Column, gains: Floats) -> tuple[float, Any]:
    """The values of a cue at which a change gains most in all, and that gain."""
    distinct = column.values
    sums = np.bincount(column.codes, gains, len(distinct) + 1)[:-1]
    if not is_number(distinct[0]):
        chosen = tuple(value for value, gain in zip(distinct, sums, strict=True) if gain > 0)
        return float(sums[sums > 0].sum()), When(cue, "one of", chosen)
    up, down = sums[::-1].cumsum(), sums.cumsum()
    if cue.kind == "pays":  # the words give whole cents
        is_exact = np.round(distinct, 2) == distinct
        up, down = up * is_exact[::-1], down * is_exact
    if up.max() >= down.max():
        return float(up.max()), When(cue, "or more", (distinct[-1 - int(up.argmax())],))
    return float(down.max()), When(cue, "or less", (distinct[int(down.argmax())],))


def _first_best(played: list[_Played]) -> _Played:
    values, expected = np.transpose([(each.values[0], each.expected[0]) for each in played])
    return played[best_of(values, expected).argmax()]


FAMILY = PreferenceLists
