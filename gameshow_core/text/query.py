"""A link's parameters, read as typed values.

A bad value is noted in `problems` and its default is used, so that a page can name the cause
and still show the game. Callers that want an exception use `check`.
"""

from collections.abc import Collection, Iterable, Mapping
from urllib.parse import parse_qsl, urlencode

from gameshow_core import limits
from gameshow_core.errors import BadParameter, quoted
from gameshow_core.text.numbers import decimal

TOO_LONG = f"The link is longer than the limit of {limits.LINK_LENGTH:,} characters."
CHAT_DEBRIS = ".()[]{}<> \t\r\n"


def changed(values: Mapping[str, str], defaults: Mapping[str, str]) -> dict[str, str]:
    """Links leave defaults out."""
    return {name: value for name, value in values.items() if value != defaults.get(name)}


def query(values: Mapping[str, str]) -> str:
    return urlencode(values)


class Params:
    """Letter case does not matter, and an empty value counts as missing."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        items = [(name.lower(), value.strip()) for name, value in pairs]
        if items:
            items[-1] = (items[-1][0], items[-1][1].rstrip(CHAT_DEBRIS))
        self.values = {name: value for name, value in dict(items).items() if value}  # as typed
        self.problems: list[BadParameter] = []
        self.asked: set[str] = set()  # a shared link keeps only what something read
        length = sum(len(name) + len(value) + 2 for name, value in items)
        if length > limits.LINK_LENGTH:
            self.values = {}
            self.refuse("link", TOO_LONG)

    @classmethod
    def from_query(cls, text: str) -> "Params":
        return cls(parse_qsl(text, keep_blank_values=True))

    def refuse(self, name: str, message: str, mended: str | None = None) -> None:
        if all(problem.name != name for problem in self.problems):
            self.problems.append(BadParameter(name, message, mended))

    def check(self) -> None:
        if self.problems:
            raise self.problems[0]

    def text(self, name: str, default: str = "") -> str:
        self.asked.add(name)
        return self.values.get(name, default).lower()

    def choice(self, name: str, options: Collection[str], default: str) -> str:
        value = self.text(name, default)
        if value == default or value in options:
            return value
        self._must_be(name, f"one of {', '.join(options)}")
        return default

    def flag(self, name: str, default: bool) -> bool:
        return self.choice(name, ("yes", "no"), "yes" if default else "no") == "yes"

    def number(self, name: str, default: float, low: float, high: float) -> float:
        if not self.text(name):
            return default
        value = decimal(self.values[name])
        if value is not None and low <= value <= high:
            return value
        self._must_be(name, f"a number from {low:,.15g} to {high:,.15g}")
        return default

    def whole(self, name: str, default: int, low: int, high: int) -> int:
        if not self.text(name):
            return default
        value = decimal(self.values[name])
        if value is not None and low <= value <= high and value.is_integer():
            return int(value)
        self._must_be(name, f"a whole number from {low:,} to {high:,}")
        return default

    def amount(self, name: str, default: float, low: float = 0) -> float:
        return self.number(name, default, low, limits.AMOUNT)

    def numbers(
        self,
        name: str,
        default: tuple[float, ...],
        length: int | None = None,
        high: float = limits.AMOUNT,
    ) -> tuple[float, ...]:
        """A list joined by `-`. An empty item is refused: it is what a minus sign leaves."""
        if not self.text(name):
            return default
        items = [item.strip() for item in self.values[name].split("-")]
        values = [decimal(item) for item in items]
        for place, (item, value) in enumerate(zip(items, values, strict=True), 1):
            if value is None or value > high:
                found = quoted(item) if item else "missing or negative"
                rule = f"{name} takes numbers, none negative or over {high:,.15g}"
                self.refuse(name, f"{rule}, but number {place} is {found}.")
                return default
        if length in (None, len(items)):
            return tuple(map(float, items))
        self._must_be(name, f"{length} numbers joined by -")
        return default

    def _must_be(self, name: str, what: str) -> None:
        self.refuse(name, f"{name} must be {what}, not {quoted(self.values[name])}.")
