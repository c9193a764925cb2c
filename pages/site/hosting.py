"""What a host may set or change behind the app's back: memory, tracebacks and the code itself."""

import gc
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

import streamlit as st
from cachetools.func import ttl_cache

import gameshow_core
from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import quoted
from gameshow_core.rooms.sweeper import keep_swept
from pages.widgets import text

UPDATED = (
    "This site has been updated, and may misbehave until its owner restarts it. "
    "Your games are safe."
)
_APP = Path(__file__).parents[2]
_FOLDERS = (_APP / "pages", Path(gameshow_core.__file__).parent)
_LEAST_MB = 400
_LOOK_SECONDS = 5


def hold_memory() -> None:
    megabytes = os.environ.get("GAMESHOW_MEMORY_MB") or str(limits.MEMORY_MB)
    if not megabytes.isdecimal() or int(megabytes) < _LEAST_MB:
        raise SystemExit(
            f"GAMESHOW_MEMORY_MB must be a whole number from {_LEAST_MB}, not {quoted(megabytes)}."
        )
    work.stay_under(int(megabytes) * 10**6)


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    keep_swept()  # no sooner: secrets.toml, which may name the database, has only now been read
    gc.freeze()  # what is loaded by now stays, and need not be searched for garbage mid-tap
    gc.set_threshold(10_000)  # by default, a crowd's screens outlive two searches and cause a third
    yield


def hide_tracebacks() -> None:
    """Community Cloud turns them on over config.toml, and only a running script outranks it."""
    st.set_option("client.showErrorDetails", "none")


def _sources() -> dict[Path, int]:
    files = [_APP / "app.py", *(path for folder in _FOLDERS for path in folder.rglob("*.py"))]
    files += _FOLDERS[0].rglob("static/**/*.*")
    return {path: path.stat().st_mtime_ns for path in files}


_STARTED_WITH = _sources()


@ttl_cache(1, _LOOK_SECONDS)
def _is_updated() -> bool:
    try:
        return _sources() != _STARTED_WITH
    except FileNotFoundError:  # in the middle of it
        return True


@cache
def _tell_the_owner() -> None:
    logging.getLogger(__name__).warning("The code has changed since the server began: restart it.")


def say_if_updated() -> None:
    """A push brings new pages, while the server's routes and what is imported stay as they were."""
    if _is_updated():
        _tell_the_owner()
        text.show(text.alert(UPDATED))
