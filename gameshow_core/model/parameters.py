"""A parameter, declared once.

The declaration reads and writes its part of a link, checks a Python argument, and holds what a
page's field and the docs' table say. `fields` puts parameters on a dataclass and reads links.
"""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from gameshow_core import limits
from gameshow_core.errors import BadParameter, quoted
from gameshow_core.text.numbers import decimal, joined, plain
from gameshow_core.text.query import CHAT_DEBRIS

T = TypeVar("T")

FOLLOWS: Any = object()  # stands for a default that other parameters decide


@dataclass(frozen=True)
class Parameter(ABC, Generic[T]):
    name: str  # in the link
    default: T
    label: str = ""  # in a viewer's words
    help: str = ""

    @property
    @abstractmethod
    def allowed(self) -> str:
        """Its range in words: "a number from 0 to 100"."""

    @abstractmethod
    def read(self, text: str) -> T:
        """Raises BadParameter, whose `mended` text keeps whatever part is usable."""

    @abstractmethod
    def write(self, value: T) -> str: ...

    def check(self, value: Any) -> T:
        """A Python argument as a link would give it. Raises BadParameter."""
        try:
            return self.read(self.write(value))
        except (TypeError, AttributeError, ValueError) as error:
            raise error if isinstance(error, BadParameter) else self.refusal(value) from None

    def refusal(self, given: object) -> BadParameter:
        return BadParameter(self.name, f"{self.name} must be {self.allowed}, not {quoted(given)}.")

    def field(self, follows: Callable[[Any], T] | None = None) -> T:
        """This as a dataclass's field. `follows` works its default out from the earlier fields."""
        default = FOLLOWS if follows else self.default
        metadata = {"parameter": self, "follows": follows}
        return cast(T, dataclasses.field(default=default, metadata=metadata))

    def optional(self) -> "Parameter[T | None]":
        """The same, but None where a link leaves it out."""
        return replace(cast("Parameter[T | None]", self), default=None)


@dataclass(frozen=True, kw_only=True)
class _Bounded(Parameter[T]):
    low: float = 0
    high: float = limits.AMOUNT
    step: float = 1  # of a field's + and − keys

    @property
    def bounds(self) -> str:
        return f"from {self.low:,.15g} to {self.high:,.15g}"

    def holds(self, value: Any, whole: bool = False) -> bool:
        try:
            return bool(self.low <= value <= self.high and not (whole and value % 1))
        except (TypeError, ValueError):
            return False


@dataclass(frozen=True)
class Number(_Bounded[float]):
    @property
    def allowed(self) -> str:
        return f"a number {self.bounds}"

    def read(self, text: str) -> float:
        value = decimal(text)
        if value is None or not self.holds(value):
            raise self.refusal(text)
        return value

    def write(self, value: float) -> str:
        return plain(value)

    def check(self, value: Any) -> float:
        if not self.holds(value):
            raise self.refusal(value)
        return cast(float, value)


@dataclass(frozen=True)
class Amount(Number):
    """A sum of money."""


@dataclass(frozen=True)
class Whole(_Bounded[int]):
    @property
    def allowed(self) -> str:
        return f"a whole number {self.bounds}"

    def read(self, text: str) -> int:
        value = decimal(text)
        if value is None or not self.holds(value, whole=True):
            raise self.refusal(text)
        return int(value)

    def write(self, value: int) -> str:
        return str(value)

    def check(self, value: Any) -> int:
        if not self.holds(value, whole=True):
            raise self.refusal(value)
        return int(value)


@dataclass(frozen=True, kw_only=True)
class Numbers(_Bounded[tuple[float, ...]]):
    """Joined by `-`, so never negative. The bounds and the step are each item's."""

    length: int | None = None
    labels: tuple[str, ...] = ()  # one for each item
    whole: bool = False

    @property
    def allowed(self) -> str:
        many = f"{self.length or ''} {'whole ' * self.whole}numbers".strip()
        return f"{many} joined by -, each {self.bounds}"

    def read(self, text: str) -> tuple[float, ...]:
        items = [item.strip() for item in text.split("-")]
        return self._checked([decimal(item) for item in items], items)

    def write(self, value: tuple[float, ...]) -> str:
        return joined(value)

    def check(self, value: Any) -> tuple[float, ...]:
        if not isinstance(value, Iterable):
            raise self.refusal(value)
        values = list(value)
        return self._checked(values, values)

    def _checked(self, values: list[Any], given: list[Any]) -> tuple[float, ...]:
        for place, (value, item) in enumerate(zip(values, given, strict=True), 1):
            if not self.holds(value, self.whole):
                # An empty item is what a minus sign leaves.
                found = "missing or negative" if item == "" else quoted(item)
                least = f"under {self.low:,.15g}" if self.low else "negative"
                rule = f"{'whole ' * self.whole}numbers, none {least} or over {self.high:,.15g}"
                message = f"{self.name} takes {rule}, but number {place} is {found}."
                raise BadParameter(self.name, message)
        if self.length not in (None, len(values)):
            message = f"{self.name} must be {self.length} numbers joined by -, not {len(values)}."
            raise BadParameter(self.name, message)
        return tuple(map(int, values) if self.whole else values)


@dataclass(frozen=True)
class OneOf(Parameter[T]):
    _: KW_ONLY
    options: Mapping[str, str] = dataclasses.field(hash=False)  # link text → a viewer's words
    values: tuple[T, ...] = ()  # what each option stands for, where that is not its text

    @property
    def allowed(self) -> str:
        return f"one of {', '.join(self.options)}"

    @cached_property
    def meanings(self) -> dict[str, T]:
        """Link text → value."""
        return dict(zip(self.options, self.values or cast(Any, self.options), strict=True))

    def read(self, text: str) -> T:
        for option, value in self.meanings.items():
            if option.lower() == text.lower():
                return value
        raise self.refusal(text)

    def write(self, value: T) -> str:
        return next(text for text, meant in self.meanings.items() if meant == value)

    def check(self, value: Any) -> T:
        for meant in self.meanings.values():
            if meant == value:
                return meant
        choices = ", ".join(map(repr, self.meanings.values()))
        raise BadParameter(self.name, f"{self.name} must be one of {choices}, not {quoted(value)}.")


@dataclass(frozen=True, kw_only=True)
class Flag(OneOf[bool]):
    options: Mapping[str, str] = dataclasses.field(
        default_factory=lambda: {"yes": "Yes", "no": "No"}, hash=False
    )
    values: tuple[bool, ...] = (True, False)


@dataclass(frozen=True)
class Text(Parameter[str]):
    """Keeps its letter case. What `Query` would take for damage is written as `~3f~`."""

    @property
    def allowed(self) -> str:
        return "text"

    def read(self, text: str) -> str:
        return re.sub("~([0-9a-f]{1,4})?~", _unescaped, text)

    def write(self, value: str) -> str:
        awkward = rf"[~=…]|^\s|[\s{re.escape(CHAT_DEBRIS)}]\Z"
        return re.sub(awkward, lambda found: f"~{ord(found[0]):x}~", value) or "~~"


def _unescaped(found: re.Match[str]) -> str:
    letter = chr(int(found[1], 16)) if found[1] else ""
    return letter.encode(errors="replace").decode()  # half a surrogate pair cannot be sent
