"""A page's next links, answered with new data for its components and no run of the script.

A run costs more than all the rest of a tap. The browser asks for one as ever, and gets the same
components in the same places.
"""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import Runtime, SessionClientDisconnectedError
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.state.query_params import QueryParams

from pages.widgets.host import written
from pages.widgets.host.sessions import overhear, this_session

Pairs = list[tuple[str, str]]
Parts = Mapping[str, Mapping[str, object]]  # data by component, whose key is its script's name
Send = Callable[[Parts], None]
Answer = Callable[[Pairs, Send], Parts | None]  # the last parts, or None if it needs a run

_FINISHED = ForwardMsg(script_finished=ForwardMsg.FINISHED_SUCCESSFULLY)
# Threads are made only as they are needed. So many, since a show's own rules may be slow.
_threads = ThreadPoolExecutor(64, "shortcut")


class _Overtaken(Exception):
    """The viewer has asked for another link."""


class Shortcut:
    """Made at the start of a run, and opened at its end if the page is only components."""

    def __init__(self, page: str) -> None:
        self._page = page
        self._session: Any = this_session()
        self._components: dict[str, ForwardMsg] = {}
        self._asked: ClientState | None = None
        if self._session:
            self._connection = self._client()
            overhear(self._note)

    def _client(self) -> Any:
        return Runtime.instance().get_client(self._session.id)

    def _runs_sent(self) -> int:
        sent = Runtime.instance()._session_mgr.get_session_info(self._session.id)
        return sent.script_run_count if sent else 0

    def _note(self, message: ForwardMsg) -> None:
        if component := message.delta.new_element.bidi_component.id:
            self._components[component.rpartition("-")[2]] = message

    def open(self, answer: Answer) -> None:
        """Until the next run. `answer` is called on another thread, with no `st`."""
        if self._session:
            context: Any = get_script_run_ctx()
            self._answer, self._hash = answer, context.page_script_hash
            self._components = {key: _blank(each) for key, each in self._components.items()}
            self._later(self._listen, context.script_requests)

    def _later(self, work: Callable[..., None], *arguments: object) -> None:
        """Sessions may be touched only from Streamlit's event loop."""
        self._session._event_loop.call_soon_threadsafe(work, *arguments)

    def _listen(self, run: object) -> None:
        if (runner := self._session._scriptrunner) and runner._requests is run:  # not overtaken
            self._earlier_runs = self._runs_sent()
            self._session._handle_rerun_script_request = self._take

    def _take(self, request: ClientState) -> None:
        if request.fragment_id:
            self._session.request_rerun(request)
            return
        self._asked = request
        is_here = (request.page_script_hash or request.page_name) in (self._hash, self._page)
        # After a lost connection, the browser may not have what the last run drew.
        is_sent = self._runs_sent() > self._earlier_runs and self._client() is self._connection
        is_as_drawn = is_sent and not self._session._scriptrunner
        if is_here and is_as_drawn and not request.widget_states.widgets:
            _threads.submit(self._work, request)
        else:
            self._run(request)

    def _run(self, request: ClientState) -> None:
        if request is self._asked:
            self._asked = None
            del self._session._handle_rerun_script_request
            self._session.request_rerun(request)

    def _work(self, request: ClientState) -> None:
        try:
            if (last := self._answer(_pairs(request), partial(self._send, request))) is not None:
                self._send(request, last, _FINISHED)
                return
        except _Overtaken:
            return
        except Exception:  # which the run will meet too, and show
            logging.getLogger(__name__).exception("A tap's answer failed.")
        self._later(self._run, request)

    def _send(self, request: ClientState, parts: Parts, *then: ForwardMsg) -> None:
        if request is not self._asked:
            raise _Overtaken
        messages = []
        for key, data in parts.items():
            messages.append(message := ForwardMsg())
            message.CopyFrom(self._components[key])
            message.delta.new_element.bidi_component.json = written(key, data)
        self._later(self._deliver, request, [*messages, *then])

    def _deliver(self, request: ClientState, messages: list[ForwardMsg]) -> None:
        """Not by the session's queue, whose loop would visit every other session too."""
        if request is self._asked:
            self._session._client_state.query_string = request.query_string
            with suppress(SessionClientDisconnectedError):
                for message in messages:
                    self._connection.write_forward_msg(message)


def _blank(drawn: ForwardMsg) -> ForwardMsg:
    blank = ForwardMsg(delta=drawn.delta, metadata=drawn.metadata)
    blank.delta.new_element.bidi_component.ClearField("json")
    blank.metadata.cacheable = False  # only runs make a browser drop what it caches
    return deepcopy(blank)  # a cleared field keeps its memory


def _pairs(request: ClientState) -> Pairs:
    """As `st.query_params` would have them."""
    given = QueryParams()
    given.populate_from_query_string(request.query_string)
    return [(name, value) for name in given for value in given.get_all(name)]
