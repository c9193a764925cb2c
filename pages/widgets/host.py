"""Every reach into parts of Streamlit that it does not promise to keep.

static/streamlit.js is the same for the browser. tests/browser/test_streamlit.py holds both to the
installed version.
"""

import gc
import json
import socket
import threading
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

STATIC = Path(__file__).parent / "static"
SERVED = "component/"  # where Streamlit serves a declared component's folder
_LOADER = (STATIC / "loader.js").read_text(encoding="utf-8")
_FIRST_PAINT = (STATIC / "styles/first-paint.css").read_text(encoding="utf-8")


@cache
def served(folder: Path, version: str = "") -> str:
    """The address of a folder, which changes with its files. Any host serves it, with no route."""
    files = () if version else sorted(path for path in folder.rglob("*") if path.is_file())
    version = version or sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]
    return f"{SERVED}{declare_component(f'{folder.parent.name}-{version}', path=folder).name}/"


@cache
def _folders() -> dict[str, str]:
    scripts = Path(plotly.__file__).parent / "package_data"
    return {"static": served(STATIC), "plotly": served(scripts, plotly.__version__)}


def mount(
    script: str, key: str, data: Mapping[str, object], **callbacks: Callable[[], None]
) -> Any:
    """Calls the default export of static/draw/<script>.js now and whenever `data` changes."""
    component: Callable[..., Any] = st.components.v2.component(
        "gameshow", js=_LOADER, css=_FIRST_PAINT, isolate_styles=False
    )
    # As one string: Streamlit would search each value of a dict for data frames.
    text = json.dumps({"script": script, **_folders(), **data}, allow_nan=False)
    return component(key=key, data=text, **callbacks)


def drawn_query() -> dict[str, str]:
    """The address that this run is for, by which the browser tells a late answer from its own."""
    return st.query_params.to_dict()


def pages_being_drawn() -> int:
    return sum(thread.name.startswith("ScriptRunner") for thread in threading.enumerate())


def unframed(address: str) -> str:
    """Community Cloud shows the app in a frame under /~/+/."""
    return address.replace("/~/+", "")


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
    # What is loaded by now stays for good, and need not be searched for garbage mid-tap.
    gc.freeze()
    yield
