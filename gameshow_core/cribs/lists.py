"""Cribs that fit any show: options in order of preference, after a few exceptions."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any, Literal

from gameshow_core.cribs.family import Crib, exactly
from gameshow_core.model.rules import Choice, Over, Rules, events_of
from gameshow_core.text.numbers import plain
from gameshow_core.text.words import MoneyText, listed, to_the_cent

NUMBERED = re.compile(r"([a-z]*)([0-9]+(?:\.[0-9]+)?)")  # bet200


@dataclass(frozen=True)
class Pick:
    """An option by its name, or the lowest or highest of those that differ only in a number."""

    name: str
    end: Literal["", "lowest", "highest"] = ""

    def among(self, options: Sequence[str]) -> str | None:
        if not self.end:
            return self.name if self.name in options else None
        matches = filter(None, map(NUMBERED.fullmatch, options))
        alike = sorted((float(each[2]), each[0]) for each in matches if each[1] == self.name)
        return alike[-(self.end == "highest")][1] if alike else None

    def words(self, rules: Rules[Any], money: MoneyText) -> str:
        if self.end:
            return f"the {self.end} {self.name or 'number'}"
        return f"“{rules.describe(self.name, money)}”"


@dataclass(frozen=True)
class Cue:
    """Something to tell states by: a field, an item, what an option pays, or the whole state."""

    kind: Literal["field", "item", "pays", "state"]
    key: Any = None
    is_event: bool = False  # what it reads is one, and so has the show's words

    def read(self, rules: Rules[Any], state: Any) -> Any:
        """None where this state has no such thing."""
        if self.kind == "field":
            return getattr(state, self.key, None)
        if self.kind == "item":
            return state[self.key] if isinstance(state, tuple) and self.key < len(state) else None
        if self.kind == "state":
            return state
        if not isinstance(turn := rules.turn(state), Choice) or self.key not in turn.options:
            return None
        after = rules.turn(rules.apply(state, self.key))
        return after.to(turn.by) if isinstance(after, Over) else None

    def words(self, rules: Rules[Any], money: MoneyText) -> str:
        if self.kind == "pays":
            return f"“{rules.describe(self.key, money)}” pays"
        if self.kind == "item":
            return f"item {self.key + 1} of the game’s state is"
        return f"{self.key.replace('_', ' ') if self.key else 'the game’s state'} is"

    def shown(self, rules: Rules[Any], value: Any, money: MoneyText) -> str:
        if self.is_event:
            return rules.describe(value, money)
        if self.kind == "pays":
            return exactly(value, money)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, Enum):
            return value.name.lower()
        return plain(value) if is_number(value) else str(value) or "blank"


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool | Enum)


@dataclass(frozen=True)
class When:
    cue: Cue
    test: Literal["or more", "or less", "one of"]
    values: tuple[Any, ...]
    edge: "At | None" = None  # just where the cue is at its threshold

    def accepts(self, value: Any) -> bool:
        if self.test == "one of":
            return value in self.values
        least, most = (self.values[0], value)[:: 1 if self.test == "or more" else -1]
        return is_number(value) and bool(least <= most)

    def holds(self, rules: Rules[Any], state: Any) -> bool:
        return self.accepts(self.cue.read(rules, state))

    def words(self, rules: Rules[Any], money: MoneyText) -> str:
        if self.edge:
            beyond = f"{self.cue.words(rules, money)} {self.test.removeprefix('or ')}"
            return f"{self.edge.words(rules, money)}, or wherever {beyond} than there"
        values = listed([self.cue.shown(rules, value, money) for value in self.values])
        return f"When {self.cue.words(rules, money)} {values} {self.test}".removesuffix(" one of")


@dataclass(frozen=True)
class At:
    """Wherever the show's words for the position are those for one of these states."""

    states: tuple[Hashable, ...]

    def holds(self, rules: Rules[Any], state: Any) -> bool:
        return situation(rules, state) in (situation(rules, each) for each in self.states)

    def words(self, rules: Rules[Any], money: MoneyText) -> str:
        said = (rules.situation(each, partial(exactly, money=money)) for each in self.states)
        return "At " + listed([f"“{each.rstrip('.')}”" for each in said])


def situation(rules: Rules[Any], state: Hashable) -> str:
    return rules.situation(state, to_the_cent)


@dataclass(frozen=True)
class After:
    """One position that the show's words do not tell from others, named by a way to it."""

    state: Hashable
    log: tuple[str, ...]

    def holds(self, rules: Rules[Any], state: Any) -> bool:
        return bool(state == self.state)

    def words(self, rules: Rules[Any], money: MoneyText) -> str:
        way = ", ".join(rules.describe(event, money) for event in self.log)
        has_words = situation(rules, self.state)
        where = At((self.state,)).words(rules, money) if has_words else "In the position"
        return f"{where} after “{way}”" if way else "At the start"


Line = tuple[When | At | After, Pick]


@dataclass(frozen=True)
class Preferences(Crib[Any]):
    rules: Rules[Any]
    order: tuple[Pick, ...]
    exceptions: tuple[Line, ...] = ()  # the first that fits counts
    is_whole: bool = True  # whether these cover every turn that following them leads to

    def choose(self, rules: Rules[Any], state: Any) -> str:
        options = events_of(rules.turn(state))
        fitting = [pick for case, pick in self.exceptions if case.holds(rules, state)]
        picks = (pick.among(options) for pick in (*fitting, *self.order))
        return next(filter(None, picks), options[0])

    def lines(self, money: MoneyText) -> list[str]:
        rules = self.rules
        lines = [
            f"{case.words(rules, money)}, choose {pick.words(rules, money)}."
            for case, pick in self.exceptions
        ]
        picks = [pick.words(rules, money) for pick in self.order]
        picks += ["the first option"] * (not self.is_whole)
        if picks:
            usual = listed(picks) + ": the first of these that is on offer" * (len(picks) > 1)
            lines.append(f"{'Otherwise' if lines else 'Always'} choose {usual}.")
        if len(self.exceptions) > 1:
            lines.insert(0, "Follow the first of these that you can.")
        return lines or ["There is nothing to decide."]
