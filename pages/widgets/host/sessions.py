"""Other viewers' pages, redrawn from the server's side."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakSet, proxy

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx

T = TypeVar("T")


def this_session() -> AppSession | None:
    return Runtime.instance().get_app_session(Sessions.this()) if Runtime.exists() else None


def overhear(listener: Callable[[ForwardMsg], None]) -> None:
    """What the rest of this run sends, in the place of any earlier listener."""
    context: Any = proxy(get_script_run_ctx())  # so that it is freed as soon as the run ends

    def enqueue(message: ForwardMsg) -> None:
        listener(message)
        ScriptRunContext.enqueue(context, message)

    context.enqueue = enqueue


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
        if session := this_session():
            drawing = self._drawn[session] = _Drawing()
            overhear(drawing.add)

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
