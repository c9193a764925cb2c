"""Every reach into parts of Streamlit that it does not promise to keep.

static/streamlit.js is the same for the browser. tests/browser/test_streamlit.py holds both to the
installed version.
"""

import gc
import json
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session

STATIC = Path(__file__).parents[1] / "static"
LOADER = (STATIC / "loader.js").read_text(encoding="utf-8")
FOLDERS: dict[str, Path] = {}  # by address
_SERVED = f"component/{__name__}."  # where Streamlit serves the folders that are declared here
_FIRST_PAINT = (STATIC / "styles/first-paint.css").read_text(encoding="utf-8")
_declared: set[str] = set()
_read_theme = app_session._populate_theme_msg


@cache
def served(folder: Path, version: str = "") -> str:
    """The address of a folder, which changes with its files. Any host serves it, with no route."""
    files = () if version else sorted(path for path in folder.rglob("*") if path.is_file())
    version = version or sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]
    address = f"{_SERVED}{folder.parent.name}-{version}/"
    FOLDERS[address] = folder
    return address


@cache
def addresses() -> dict[str, str]:
    """What loader.js and the scripts need to find each other."""
    theirs = served(Path(plotly.__file__).parent / "package_data", plotly.__version__)
    scripts = " ".join(sorted(script.stem for script in STATIC.glob("draw/*.js")))
    return {"static": served(STATIC), "scripts": scripts, "plotly": theirs}


def modules() -> list[str]:
    scripts = sorted(set(STATIC.rglob("*.js")) - {STATIC / "loader.js"})
    return [script.relative_to(STATIC).as_posix() for script in scripts]


@cache
def _component() -> Callable[..., Any]:
    return st.components.v2.component("gameshow", js=LOADER, css=_FIRST_PAINT, isolate_styles=False)


def mount(
    script: str, key: str, data: Mapping[str, object], **callbacks: Callable[[], None]
) -> Any:
    """Calls the default export of static/draw/<script>.js now and whenever `data` changes."""
    for address in set(FOLDERS) - _declared:  # it counts only while a page is being drawn
        declare_component(address.removeprefix(_SERVED)[:-1], path=FOLDERS[address])
        _declared.add(address)
    return _component()(key=key, data=written(script, data), **callbacks)


def written(script: str, data: Mapping[str, object]) -> str:
    """As one string: Streamlit would search each value of a dict for data frames."""
    return json.dumps(
        {"script": script, **addresses(), **data}, allow_nan=False, check_circular=False
    )


def drawn_query() -> dict[str, str]:
    """The address that this run is for, by which the browser tells a late answer from its own."""
    return st.query_params.to_dict()


def unframed(address: str) -> str:
    """Community Cloud shows the app in a frame under /~/+/."""
    return address.replace("/~/+", "")


@cache
def _theme(section: str) -> bytes:
    _read_theme(theme := CustomThemeConfig(), section)
    return bytes(theme.SerializeToString())


def _copy_theme(msg: CustomThemeConfig, section: str = "theme") -> None:
    """Streamlit would search its whole configuration six times a run, which is a tenth of one."""
    if theme := _theme(section):
        msg.MergeFromString(theme)


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    """Turns Nagle's algorithm off, which would hold each answer back for up to 40 ms.

    Streamlit has no setting for it and does not hand out its listening socket, from which
    connections inherit the option.
    """
    for each in gc.get_objects():
        if type(each) is socket.socket:
            with suppress(OSError):  # not a TCP socket
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    app_session._populate_theme_msg = _copy_theme
    # What is loaded by now stays for good, and need not be searched for garbage mid-tap.
    gc.freeze()
    yield
