"""Every reach into parts of Streamlit that it does not promise to keep.

static/streamlit.js is the same for the browser. tests/browser/test_streamlit.py holds both to the
installed version.
"""

import asyncio
import gc
import json
import socket
import threading
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakSet

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import Runtime, app_session
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import get_script_run_ctx

T = TypeVar("T")

STATIC = Path(__file__).parent / "static"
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
    # As one string: Streamlit would search each value of a dict for data frames.
    text = json.dumps({"script": script, **addresses(), **data}, allow_nan=False)
    for address in set(FOLDERS) - _declared:  # it counts only while a page is being drawn
        declare_component(address.removeprefix(_SERVED)[:-1], path=FOLDERS[address])
        _declared.add(address)
    return _component()(key=key, data=text, **callbacks)


def drawn_query() -> dict[str, str]:
    """The address that this run is for, by which the browser tells a late answer from its own."""
    return st.query_params.to_dict()


def _drawing() -> list[threading.Thread]:
    threads = threading.enumerate()
    return [each for each in threads if each.name.startswith("ScriptRunner") and each.is_alive()]


@dataclass
class _Drawing:
    """What a run sent, by place on the page."""

    elements: dict[tuple[int, ...], ForwardMsg] = field(default_factory=dict)
    layout: dict[tuple[int, ...], str] = field(default_factory=dict)

    def add(self, message: ForwardMsg) -> None:
        if message.HasField("delta") and not message.delta.fragment_id:
            place, element = tuple(message.metadata.delta_path), message.delta.new_element
            if element.HasField("bidi_component"):  # which is all data, and the same for anyone
                self.elements[place], self.layout[place] = message, element.bidi_component.id
            else:
                self.elements.pop(place, None)
                self.layout[place] = str(hash(message.delta.SerializeToString()))


class Sessions:
    """The pages open on this process, which Streamlit itself redraws only when they ask."""

    _TURN = 0.1  # seconds that a redraw gives way to the pages being drawn

    def __init__(self) -> None:
        self._given_way = WeakSet[threading.Thread]()
        self._drawn = WeakKeyDictionary[AppSession, _Drawing]()

    @staticmethod
    def this() -> str:
        context = get_script_run_ctx()
        return context.session_id if context else ""

    def is_there(self, viewer: str) -> bool:
        return Runtime.exists() and Runtime.instance().is_active_session(viewer)

    def record(self) -> None:
        """Keeps what the rest of this run draws, for `copy`."""
        context: Any = get_script_run_ctx()
        if session := Runtime.exists() and Runtime.instance().get_app_session(self.this()):
            drawing = self._drawn[session] = _Drawing()

            def enqueue(message: ForwardMsg) -> None:
                drawing.add(message)
                type(context).enqueue(context, message)

            context.enqueue = enqueue

    def redraw(self, viewer: str) -> bool:
        """Unless it is being drawn. One page at a time, so that no tap queues behind a crowd."""

        def rerun() -> bool:
            if session := _idle(viewer):
                session.request_rerun(session._client_state)
            return bool(session)

        self._give_way()
        is_begun = _on_loop(rerun)
        self._give_way()
        return is_begun

    def copy(self, model: str, viewers: Iterable[str]) -> list[str]:
        """Gives the model's components to the pages with its link and layout, with no run."""

        def send() -> list[str]:
            source, copied = _idle(model), []
            if not source or not (drawing := self._drawn.get(source)):
                return []
            link = source._client_state.query_string
            for message in drawing.elements.values():
                message.metadata.cacheable = False  # only runs make a browser drop what it caches
            for viewer in viewers:
                session = _idle(viewer)
                if not session or session._client_state.query_string != link:
                    continue
                if self._drawn.get(session, _Drawing()).layout == drawing.layout:
                    for message in drawing.elements.values():
                        session._enqueue_forward_msg(message)
                    self._drawn[session] = drawing
                    copied.append(viewer)
            return copied

        return _on_loop(send)

    def _give_way(self) -> None:
        until = monotonic() + self._TURN
        while drawing := [each for each in _drawing() if each not in self._given_way]:
            self._given_way.add(drawing[0])
            drawing[0].join(max(until - monotonic(), 0))


def _idle(viewer: str) -> AppSession | None:
    session = Runtime.instance().get_app_session(viewer)
    return session if session and not session._scriptrunner else None


def _on_loop(work: Callable[[], T]) -> T:
    """Sessions may be touched only from Streamlit's event loop."""

    async def run() -> T:
        return work()

    loop = Runtime.instance()._get_async_objs().eventloop
    return asyncio.run_coroutine_threadsafe(run(), loop).result()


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
