"""Telling early that a game never ends, by playing one line of it for as long as it will go.

The walk would find that out only at its limits, after every move of a million states. A line needs
one move a state, and no memory of them. Nothing can tell a line without end from one that is only
very long, so the judge is the clock: rules that know better say `surely_ends`.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from gameshow_core import limits
from gameshow_core.model.rules import Chance, Choice, some_events

_TRIES = 6
_TRYING_SECONDS = 0.5  # after which no further line is begun
_STALL = 300  # new states that lead no deeper, after which a line is given up
_RETREAT = 64  # events that can be taken back. States may grow with the line, so no more are held


class Endless(NamedTuple):
    events: list[str]
    state: Hashable  # the last one on the line
    event: str | None = None  # that was being applied to it, when the rules raised `error`
    error: BaseException | None = None


class Scout:
    def __init__(self, turn: Callable[[Any], Any], apply: Callable[[Any, str], Any]) -> None:
        self._turn, self._apply = turn, apply
        # Events that have led nowhere are tried last.
        self._blame: dict[str, float] = defaultdict(Random(0).random)

    def search(self, root: Hashable) -> Endless | None:
        """A line that goes on past the time allowed, or until the rules themselves give way."""
        began = monotonic()
        for _ in range(_TRIES):
            line: list[str] = []
            if found := self._play(root, line, began + limits.LINE_SECONDS):
                return found if len(found.events) > limits.EVENTS else None
            if not line or monotonic() > began + _TRYING_SECONDS:
                break
            # What came only once, as stopping does, most likely led into the part that ends.
            for event, times in Counter(line).items():
                self._blame[event] += _STALL / times
        return None

    def _play(self, root: Hashable, line: list[str], deadline: float) -> Endless | None:
        """Depth first. `line` is left as it was where the search gave up."""
        turn_of, apply, blame = self._turn, self._apply, self._blame
        state, event, seen = root, None, {hash(root)}
        deepest, stalls_at = 0, _STALL
        try:
            recent = deque([(root, self._moves(turn_of(root)))], _RETREAT)
            while recent and len(seen) < stalls_at:
                state, moves = recent[-1]
                for event in moves:
                    after = apply(state, event)
                    if (mark := hash(after)) not in seen:
                        seen.add(mark)
                        line.append(event)
                        state, event = after, None
                        recent.append((state, self._moves(turn_of(state))))
                        break
                    blame[event] += 1
                else:
                    recent.pop()
                    if line:
                        blame[line.pop()] += 1
                if len(line) > deepest:
                    deepest, stalls_at = deepest + 1, len(seen) + _STALL
                    if deepest > limits.STATES or (
                        deepest > limits.EVENTS and monotonic() > deadline
                    ):
                        return Endless(line, state)
        except (Exception, SystemExit) as error:
            return Endless(line, state, event, error)
        return None

    def _moves(self, turn: object) -> Iterator[str]:
        if isinstance(turn, Chance):
            events = [event for event, chance in turn.outcomes if chance]
        else:
            events = list(some_events(turn)) if isinstance(turn, Choice) else []
        events.sort(key=self._blame.__getitem__)
        return iter(events)
