"""A viewer with no browser: it speaks Streamlit's protocol, so hundreds fit in a process."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from tests.support.server import Server

_RUNS_AGAIN = ForwardMsg.FINISHED_EARLY_FOR_RERUN


class Viewer:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self._button = ""

    async def open(self, link: str) -> float:
        """Seconds until the page is drawn. On the stock page, this taps its button."""
        message = BackMsg()
        page, _, message.rerun_script.query_string = link.partition("?")
        message.rerun_script.page_name = page.strip("/")
        if self._button:
            message.rerun_script.widget_states.widgets.add(id=self._button, trigger_value=True)
        start = perf_counter()
        await self._connection.send(message.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self._connection.recv(decode=False))
            element = reply.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(f"{link} raised an exception")
            self._button = element.button.id or self._button
            if reply.HasField("script_finished") and reply.script_finished != _RUNS_AGAIN:
                return perf_counter() - start


@asynccontextmanager
async def viewer(server: Server) -> AsyncIterator[Viewer]:
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    protocols = [Subprotocol("streamlit")]
    async with connect(
        address, subprotocols=protocols, proxy=None, max_size=None, open_timeout=60, close_timeout=1
    ) as connection:
        yield Viewer(connection)
