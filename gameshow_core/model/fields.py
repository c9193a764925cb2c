"""Parameters as the fields of a frozen dataclass, and reading them from a link.

A bad value gives way to what is usable of it, or to its default, and is returned as a problem,
so that a page can name the cause and still show the game.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import Field, fields, is_dataclass, replace
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar, cast

from gameshow_core import limits
from gameshow_core.compute.memory import memo
from gameshow_core.errors import BadParameter, quoted
from gameshow_core.model.parameters import FOLLOWS, Flag, Number, Parameter, Text, Whole
from gameshow_core.text.query import Query

T = TypeVar("T")


class Reading(NamedTuple, Generic[T]):
    value: T
    problems: tuple[BadParameter, ...] = ()

    def checked(self) -> T:
        """The value, for callers who want an exception."""
        if self.problems:
            raise self.problems[0].with_traceback(None)  # it may have been raised before
        return self.value


class _Slot(NamedTuple):
    attribute: str
    parameter: Parameter[Any]
    follows: Callable[[Any], Any] | None
    declared: bool


class Declared:
    """A base for frozen dataclasses, which checks their declared fields.

    A subclass's own `__post_init__` calls this one, then checks how the fields go together.
    """

    def __post_init__(self) -> None:
        for attribute, parameter, follows, declared in _slots(type(self)):
            value = getattr(self, attribute)
            if follows and value is FOLLOWS:
                object.__setattr__(self, attribute, follows(self))
            elif declared and value is not parameter.default:
                object.__setattr__(self, attribute, parameter.check(value))


def _find_slots(kind: type) -> tuple[_Slot, ...]:
    slots = []
    for field in fields(kind) if is_dataclass(kind) else ():
        declared = field.metadata.get("parameter")
        if parameter := declared or _inferred(field):
            slots.append(
                _Slot(field.name, parameter, field.metadata.get("follows"), bool(declared))
            )
    return tuple(slots)


_slots: Callable[[type], tuple[_Slot, ...]] = cache(_find_slots)


def _inferred(field: Field[Any]) -> Parameter[Any] | None:
    """A plain field with a default needs no declaration."""
    if not field.init:
        return None
    name, default = field.name.lower(), field.default
    label = name.replace("_", " ").strip().capitalize()
    if isinstance(default, bool):
        return Flag(name, default, label)
    if isinstance(default, str):
        return Text(name, default, label)
    if not isinstance(default, int | float):
        return None
    reach = max(limits.AMOUNT, abs(default))
    if isinstance(default, int) and field.type not in (float, "float"):
        return Whole(name, default, label, low=-reach, high=reach)
    step = 0.05 if abs(default) < 1 else 1
    return Number(name, default, label, low=-reach, high=reach, step=step)


def parameters_of(owner: object) -> tuple[Parameter[Any], ...]:
    """Of a class, or of an instance, whose own fields then decide the defaults that follow."""
    if isinstance(owner, type):
        return tuple(slot.parameter for slot in _slots(owner))
    return tuple(
        replace(parameter, default=follows(owner)) if follows else parameter
        for _, parameter, follows, _ in _slots(type(owner))
    )


def values_of(owner: object) -> dict[str, Any]:
    """By name in the link."""
    return {slot.parameter.name: getattr(owner, slot.attribute) for slot in _slots(type(owner))}


def write_fields(owner: object, defaults: bool = False) -> dict[str, str]:
    """Its part of a link, which leaves defaults out."""
    values = values_of(owner)
    return {
        parameter.name: "" if value is None else parameter.write(value)
        for parameter in parameters_of(owner)
        if (value := values[parameter.name]) != parameter.default or defaults
    }


def read_one(query: Query, parameter: Parameter[T]) -> Reading[T]:
    given = query.every(parameter.name)
    return _read_given(parameter, given) if given else Reading(parameter.default)


def _read_given(parameter: Parameter[T], given: Sequence[str]) -> Reading[T]:
    name, (*earlier, text) = parameter.name, given
    reading = _read(parameter, text)
    for other in earlier:
        if not reading.problems and _read(parameter, other) != reading:
            message = f"The link gives {name} twice, as {quoted(other)} and as {quoted(text)}."
            return Reading(reading.value, (BadParameter(name, message, text),))
    return reading


def _read(parameter: Parameter[T], text: str) -> Reading[T]:
    try:
        return Reading(parameter.read(text) if text else parameter.default)
    except BadParameter as problem:
        return Reading(_read(parameter, problem.mended or "").value, (problem,))


def read_all(query: Query, parameters: Iterable[Parameter[Any]]) -> Reading[dict[str, Any]]:
    """The values by name."""
    values, problems = {}, list[BadParameter]()
    for parameter in parameters:
        values[parameter.name] = parameter.default
        if given := query.every(parameter.name):
            values[parameter.name], found = _read_given(parameter, given)
            problems += found
    return Reading(values, tuple(problems))


def read_fields(query: Query, kind: type[T], names: Mapping[str, str] | None = None) -> Reading[T]:
    """An instance of a dataclass. `names` holds those that this link spells differently."""
    own = (slot.parameter.name for slot in _slots(kind))
    linked = (names.get(name, name) for name in own) if names else own
    return _read_fields(cast(Hashable, kind), *[(name, *query.every(name)) for name in linked])


@memo(1024)  # the links of one game, and of all who follow it, have the same rules
def _read_fields(kind: type[T], *typed: tuple[str, ...]) -> Reading[T]:
    """`typed` has for each field its name in the link, and then the values given for it."""
    slots = {slot.parameter.name: slot for slot in _slots(kind)}
    linked = {name: each[0] for name, each in zip(slots, typed, strict=True)}
    given: dict[str, Any] = {}
    problems: dict[str, BadParameter] = {}

    def take(name: str, texts: Sequence[str]) -> None:
        attribute, parameter, _, _ = slots[name]
        given.pop(attribute, None)
        if texts:
            value, found = _read_given(
                replace(parameter, name=linked[name], default=FOLLOWS), texts
            )
            if found:
                problems[name] = found[0]
            given.update({} if value is FOLLOWS else {attribute: value})

    for name, (_, *texts) in zip(slots, typed, strict=True):
        take(name, texts)
    # Values that are fine alone may not go together: the class says which gives way, and how.
    blamed: set[str] = set()
    while given:
        try:
            return Reading(kind(**given), tuple(problems.values()))
        except ValueError as error:
            clash = error if isinstance(error, BadParameter) else BadParameter("rules", str(error))
            name = clash.name
            if clash.mended is not None or not blamed:
                problems.setdefault(
                    name, BadParameter(linked.get(name, name), str(clash), clash.mended)
                )
            if name in blamed or name not in slots:
                break
            blamed.add(name)
            take(name, [clash.mended or ""])
    return Reading(kind(), tuple(problems.values()))
