"""An exception in an author's code becomes a ShowFault, wherever that code is called from."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from gameshow_core.errors import BadInput
from gameshow_core.model.walk.faults import ShowFault, brief, raised

_WORDING = ("describe", "decision", "situation", "caveat", "spell")  # methods that return text


def guard_methods(kind: type, base: type, file: str) -> None:
    """Guards the methods of `base` that the file's class `kind` writes for itself."""
    names = {name for name in dir(base) if not name.startswith("_")}
    for name in (*names, "__init__", "__post_init__"):
        method = next((vars(each)[name] for each in kind.__mro__ if name in vars(each)), None)
        if isfunction(method) and method.__code__.co_filename == file:
            label = f"{kind.__name__}.{name}"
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
            result = function(*arguments, **named)
        except BadInput:
            raise
        except (Exception, SystemExit) as error:
            raise ShowFault(f"{call(arguments)} raised {raised(error, file)}.") from error
        if not isinstance(result, returns):
            raise ShowFault(f"{call(arguments)} returned {brief(result)}, which is not text.")
        return result

    vars(run)["unguarded"] = function  # for the walk, which calls it millions of times
    return run
