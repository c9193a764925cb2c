"""From what a show's file defines to its Show."""

import inspect
from collections.abc import Mapping
from copy import copy
from dataclasses import MISSING, Field, fields, make_dataclass, replace
from math import isfinite
from types import MappingProxyType, ModuleType
from typing import Any

from gameshow_core.errors import BadInput
from gameshow_core.model.rules import Rules
from gameshow_core.model.show import Example, Obvious, Show
from gameshow_core.model.solver import Solver
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.model.walk.faults import brief
from gameshow_core.own.guards import guard_methods, guarded
from gameshow_core.text.numbers import real
from gameshow_core.text.words import CURRENCIES

# A field's type, and the types that its default may have.
_DEFAULTS = {"int": (int,), "float": (int, float), "bool": (bool,), "str": (str,)}


def show_in(module: ModuleType, name: str) -> Show:
    """Raises BadInput for the first fault."""
    file, rules = str(module.__file__), _rules_in(module)
    guard_methods(rules, Rules, file)
    title, _, line = _docstring(rules).partition("\n")
    show = Show(
        name,
        title.strip() or name.replace("_", " ").replace("-", " ").capitalize(),
        rules,
        _solver(getattr(module, "SOLVER", WalkingSolver), file),
        currency=_currency(getattr(module, "CURRENCY", Show.currency)),
        for_the_win=bool(getattr(module, "FOR_THE_WIN", False)),
        line=" ".join(line.strip().partition("\n\n")[0].split()),
        examples=_examples(getattr(module, "EXAMPLES", ())),
        obvious=_obvious(getattr(module, "OBVIOUS", None), file),
        panels=_panels(getattr(module, "PANELS", {}), file),
    )
    guarded(rules, rules.__name__, file)()  # the defaults must pass the class's own checks
    return show


def _rules_in(module: ModuleType) -> Any:
    defined = [
        each
        for each in dict.fromkeys(filter(inspect.isclass, vars(module).values()))
        if issubclass(each, Rules) and each.__module__ == module.__name__
    ]
    found: list[Any] = [each for each in defined if not inspect.isabstract(each)] or defined[-1:]
    if not found:
        raise BadInput("It defines no subclass of gameshow_core.Rules.")
    if len(found) > 1:
        names = ", ".join(each.__name__ for each in found)
        raise BadInput(f"It defines several subclasses of Rules ({names}); a file holds one.")
    [rules] = found
    _check_complete(rules)
    options = vars(rules).get("__dataclass_params__")
    if not (options and options.frozen and options.eq):
        raise BadInput(f"{rules.__name__} must be a frozen dataclass: @dataclass(frozen=True).")
    rules = _with_our_numbers(rules)
    for field in fields(rules):
        if field.init and "parameter" not in field.metadata:
            _check_field(field)
    return rules


def _with_our_numbers(rules: Any) -> Any:
    """A default such as Fraction(3, 5) becomes the number that a link would give."""
    mended = []
    for field in map(copy, fields(rules)):
        if (default := real(field.default)) is not field.default:
            field.default = default
            if declared := field.metadata.get("parameter"):
                parameter = replace(declared, default=default)
                field.metadata = MappingProxyType({**field.metadata, "parameter": parameter})
            mended.append((field.name, field.type, field))
    if not mended:
        return rules
    about = {"__doc__": rules.__doc__}
    ours = make_dataclass(rules.__name__, mended, bases=(rules,), namespace=about, frozen=True)
    ours.__module__ = rules.__module__  # by which a fault finds its file
    return ours


def _check_complete(kind: Any) -> None:
    if missing := sorted(kind.__abstractmethods__):
        raise BadInput(f"{kind.__name__} does not define {' or '.join(missing)}.")


def _check_field(field: Field[Any]) -> None:
    # `from __future__ import annotations` leaves a type as its text.
    kind = field.type.__name__ if isinstance(field.type, type) else str(field.type).strip("'")
    default = field.default
    if kind not in _DEFAULTS:
        raise BadInput(f"The field {field.name} must be an int, float, bool or str, not {kind}.")
    if default is MISSING:
        raise BadInput(f"The field {field.name} has no default.")
    if type(default) not in _DEFAULTS[kind] or (
        isinstance(default, float) and not isfinite(default)
    ):
        raise BadInput(
            f"The field {field.name} cannot have the default {brief(default)}: it is {kind}."
        )


def _docstring(rules: type) -> str:
    text = inspect.cleandoc(rules.__doc__ or "")
    return "" if text.startswith(f"{rules.__name__}(") else text  # dataclass's stand-in


def _solver(solver: Any, file: str) -> Any:
    if not (isinstance(solver, type) and issubclass(solver, Solver)):
        raise BadInput(f"SOLVER must be a subclass of Solver, not {brief(solver)}.")
    _check_complete(solver)
    guard_methods(solver, Solver, file)
    return solver


def _currency(currency: object) -> str:
    if not isinstance(currency, str) or currency not in CURRENCIES:
        raise BadInput(f"CURRENCY must be one of {', '.join(CURRENCIES)}, not {brief(currency)}.")
    return currency


def _examples(examples: object) -> tuple[Example, ...]:
    if isinstance(examples, list | tuple) and all(isinstance(each, Example) for each in examples):
        return tuple(examples)
    raise BadInput(f"EXAMPLES must be a list of Example(name, link), not {brief(examples)}.")


def _obvious(choose: object, file: str) -> Obvious | None:
    if choose is None:
        return None
    if not inspect.isfunction(choose):
        raise BadInput(f"OBVIOUS must be a function of (rules, state), not {brief(choose)}.")
    run = guarded(choose, "OBVIOUS", file)
    words = " ".join((choose.__doc__ or "").split())
    return Obvious(words, lambda solver, state: run(solver.rules, state))


def _panels(panels: object, file: str) -> dict[str, Any]:
    if isinstance(panels, Mapping) and all(
        isinstance(title, str) and callable(draw) for title, draw in panels.items()
    ):
        return {title: guarded(draw, f"PANELS[{title!r}]", file) for title, draw in panels.items()}
    raise BadInput(f"PANELS must map titles to functions of (rules, state), not {brief(panels)}.")
