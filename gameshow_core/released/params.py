"""`Params`, through which a show that was written for release 1.0 reads its rules."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from gameshow_core import limits
from gameshow_core.errors import BadParameter
from gameshow_core.model.fields import Reading, parameters_of, read_fields, read_one
from gameshow_core.model.parameters import Amount, Flag, Number, Numbers, OneOf, Parameter, Whole
from gameshow_core.text.query import Query

T = TypeVar("T")


class Params:
    """Notes a bad value in `problems`, and gives its default."""

    def __init__(self, pairs: str | Iterable[tuple[str, str]] = ()) -> None:
        query = Query(pairs)
        self.values, self.problems = dict(query), list(query.problems)
        self.asked: set[str] = set()

    @classmethod
    def from_query(cls, text: str) -> "Params":
        return cls(text)

    @property
    def query(self) -> Query:
        return Query([*self.values.items(), ("_", "")])  # only the last value loses its debris

    def note(self, reading: Reading[T], asked: Iterable[str] = ()) -> T:
        self.asked.update(asked)
        for problem in reading.problems:
            self.refuse(problem.name, str(problem), problem.mended)
        return reading.value

    def read(self, parameter: Parameter[T]) -> T:
        return self.note(read_one(self.query, parameter), [parameter.name])

    def refuse(self, name: str, message: str, mended: str | None = None) -> None:
        if all(problem.name != name for problem in self.problems):
            self.problems.append(BadParameter(name, message, mended))

    def check(self) -> None:
        Reading(None, tuple(self.problems)).checked()

    def text(self, name: str, default: str = "") -> str:
        self.asked.add(name)
        return self.values.get(name, default).lower()

    def choice(self, name: str, options: Collection[str], default: str) -> str:
        if self.text(name, default) == default:
            return default
        return self.read(OneOf(name, default, options=dict.fromkeys(options, "")))

    def flag(self, name: str, default: bool) -> bool:
        return self.read(Flag(name, default))

    def number(self, name: str, default: float, low: float, high: float) -> float:
        return self.read(Number(name, default, low=low, high=high))

    def whole(self, name: str, default: int, low: int, high: int) -> int:
        return self.read(Whole(name, default, low=low, high=high))

    def amount(self, name: str, default: float, low: float = 0) -> float:
        return self.read(Amount(name, default, low=low))

    def numbers(
        self,
        name: str,
        default: tuple[float, ...],
        length: int | None = None,
        high: float = limits.AMOUNT,
    ) -> tuple[float, ...]:
        return self.read(Numbers(name, default, length=length, high=high))


@dataclass(frozen=True)
class FieldReader:
    """The `read_rules` of a class that declares its parameters."""

    kind: type[Any]

    def __call__(self, params: Params) -> Any:
        return params.note(
            read_fields(params.query, self.kind), (each.name for each in parameters_of(self.kind))
        )


def changed(values: Mapping[str, str], defaults: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if value != defaults.get(name)}
