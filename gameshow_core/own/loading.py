"""Running a show's file, and entering its show in the registry."""

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType

from gameshow_core.errors import BadInput
from gameshow_core.model.show import Show
from gameshow_core.model.walk.faults import ShowFault, raised
from gameshow_core.own.contents import show_in
from gameshow_core.shows import SHOWS

VARIABLE = "GAMESHOW_SHOWS"  # the dashboard's files, separated as in PATH

# The site's other pages, and the paths that Streamlit serves itself.
_PAGES = {"home", "learn", "utilities", "season", "room", "rooms"}
_PAGES |= {"static", "media", "component", "auth", "oauth2callback"}

_loaded: dict[str, tuple[Path, bytes]] = {}  # by name: the file, and its source when it was run


def load_show(path: str | os.PathLike[str]) -> Show:
    """Runs the file; from then on its links are read. Raises BadInput, naming the fault.

    A file that has changed since it was loaded replaces its show.
    """
    given = Path(path)
    try:
        file, source = given.resolve(), given.read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot read the show {given}: {error.strerror}.") from None
    name = given.stem.lower()
    if name in SHOWS and _loaded.get(name) == (file, source):
        return SHOWS[name]
    try:
        _check_name(name, file)
        SHOWS[name] = show_in(_run(name, file, source), name)
    except BadInput as fault:
        raise ShowFault(f"{given.name}: {fault}") from fault.__cause__
    _loaded[name] = (file, source)
    return SHOWS[name]


def files_in_environment() -> list[str]:
    return [file for file in os.environ.get(VARIABLE, "").split(os.pathsep) if file]


def put_in_environment(files: Iterable[str]) -> None:
    """For the dashboard's process, which this one is about to start."""
    paths = [str(Path(file).absolute()) for file in files]
    for path in paths:
        if os.pathsep in path:
            raise BadInput(f"The dashboard cannot take a path with {os.pathsep!r} in it: {path}.")
    os.environ[VARIABLE] = os.pathsep.join(paths)


@cache
def load_shows_from_environment() -> tuple[Show, ...]:
    """The dashboard's own shows, loaded once however often it asks."""
    return tuple(dict.fromkeys(map(load_show, files_in_environment())))


def _check_name(name: str, file: Path) -> None:
    if not re.fullmatch("[a-z0-9][a-z0-9_-]*", name):
        raise BadInput(
            f"The name {name!r} cannot be a link's path. Name the file with letters and digits, "
            "joined by _ or -."
        )
    owner = _loaded[name][0] if name in _loaded else "the dashboard itself"
    if name in _PAGES or (name in SHOWS and owner != file):
        raise BadInput(f"The name {name} is taken by {owner}. Rename the file.")


def _run(name: str, file: Path, source: bytes) -> ModuleType:
    # Under a name of its own, so that wheel.py does not stand in for the package `wheel`.
    module = ModuleType(f"gameshow_show_{name}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # where dataclasses look up annotations
    try:
        exec(compile(source, str(file), "exec"), vars(module))
    except SyntaxError as error:
        raise BadInput(
            f"{type(error).__name__} at line {error.lineno or 1}: {error.msg}."
        ) from error
    except (Exception, SystemExit) as error:
        raise BadInput(f"Running it raised {raised(error, str(file))}.") from error
    return module
