"""Keeps the import paths of release 1.0 working, from the table in `paths`."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from gameshow_core.released.paths import MOVED, RENAMED

_PACKAGE = "gameshow_core."
_CHANGED = {*MOVED, *(old.rpartition(".")[0] for old in RENAMED)}


def _look_up(old: str, name: str) -> object:
    if new := RENAMED.get(f"{old}.{name}"):
        home, _, name = new.rpartition(".")
        return getattr(import_module(_PACKAGE + home), name)
    if not name.startswith("_"):
        for home in MOVED.get(old, "").split():
            if name in (names := vars(import_module(_PACKAGE + home))):
                return names[name]
    raise AttributeError(f"module {_PACKAGE + old!r} has no attribute {name!r}")


class _Forwarding(Loader):
    """Loads a module that is gone."""

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.removeprefix(_PACKAGE)
        vars(module)["__getattr__"] = partial(_look_up, old)


class _Remaining(SourceFileLoader):
    """Loads a module that is still there, without some of its names."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _Forwarding().exec_module(module)


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(_PACKAGE) or fullname.removeprefix(_PACKAGE) not in _CHANGED:
            return None
        spec = PathFinder.find_spec(fullname, path)
        if not spec or not spec.origin:
            return ModuleSpec(fullname, _Forwarding())
        spec.loader = _Remaining(fullname, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
