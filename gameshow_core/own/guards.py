"""The border with an author's code: its exceptions become a ShowFault, and its numbers ours."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from numbers import Number
from typing import Any

import numpy as np

from gameshow_core.errors import BadInput
from gameshow_core.model.solver import Worth
from gameshow_core.model.walk.faults import ShowFault, brief, raised
from gameshow_core.text.numbers import real

_WORDING = ("describe", "foretell", "decision", "situation", "caveat", "spell", "seat_name")
_PRICING = ("describe", "foretell", "situation")  # their last argument writes amounts


def guard_methods(kind: type, base: type, file: str) -> None:
    """Guards the methods of `base` that the file's class `kind` writes for itself."""
    names = {name for name in dir(base) if not name.startswith("_")}
    for name in (*names, "__init__", "__post_init__"):
        method = next((vars(each)[name] for each in kind.__mro__ if name in vars(each)), None)
        if isfunction(method) and method.__code__.co_filename == file:
            label = f"{kind.__name__}.{name}"
            method = _writing_any_number(method) if name in _PRICING else method
            setattr(kind, name, guarded(method, label, file, str if name in _WORDING else object))


def guarded(
    function: Callable[..., Any], label: str, file: str, returns: type = object
) -> Callable[..., Any]:
    """For a function whose first argument is the rules or their solver."""

    def call(arguments: tuple[object, ...]) -> str:
        return f"{label}({', '.join(brief(each) for each in arguments[1:] if not callable(each))})"

    @wraps(function)
    def run(*arguments: object, **named: object) -> Any:
        try:
            result = _in_our_numbers(function(*arguments, **named))
        except BadInput:
            raise
        except (Exception, SystemExit) as error:
            raise ShowFault(f"{call(arguments)} raised {raised(error, file)}.") from error
        if not isinstance(result, returns):
            raise ShowFault(f"{call(arguments)} returned {brief(result)}, which is not text.")
        return result

    vars(run)["unguarded"] = function  # for the walk, which calls it millions of times
    return run


def _writing_any_number(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def run(*arguments: Any, **named: Any) -> Any:
        *others, money = arguments
        if named:  # the author's own call, with the `money` that they were given
            return method(*arguments, **named)
        return method(*others, lambda amount, *more: money(real(amount), *more))

    return run


def _in_our_numbers(result: Any) -> Any:
    """What a solver or a panel returns. A turn sees to its own."""
    if isinstance(result, Worth):
        return Worth(*map(float, result))
    if hasattr(result, "to_dict") and hasattr(result, "to_plotly_json"):
        return type(result)(_reals(result.to_dict()))
    return result


def _reals(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _reals(each) for name, each in value.items()}
    if isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.dtype == object):
        return list(map(_reals, value))
    return real(value) if isinstance(value, Number) else value
