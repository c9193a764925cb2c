"""Code that was written against release 1.0 keeps working."""

from importlib import import_module
from pathlib import Path

import pytest

from gameshow_core.play.replay import Replay

# A module of that release on each line, then the public names that it defined.
NAMES = Path(__file__).with_name("released_names.txt").read_text().splitlines()


def test_every_released_module_imports_with_its_names():
    missing = [
        f"{module}.{name}"
        for module, *names in map(str.split, NAMES)
        for name in ["__name__", *names]
        if not hasattr(import_module(module), name)
    ]
    assert not missing


def test_an_old_path_gives_the_same_object_and_invents_none():
    from gameshow_core import replay

    assert replay.Replay is Replay
    with pytest.raises(ImportError):
        from gameshow_core.replay import nothing  # noqa: F401
    with pytest.raises(ImportError):
        import gameshow_core.nothing  # noqa: F401
