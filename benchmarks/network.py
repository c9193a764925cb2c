"""A slow network in front of a server. As a TCP proxy, it slows the websocket too."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Thread
from time import monotonic

from tests.support.server import Server

_PACKET = 2900  # bytes; connections take turns at the line, so many at a time


@dataclass
class Network:
    round_trip: float  # seconds
    bits: float  # a second, each way, for all connections together
    url: str = ""
    received: int = 0  # bytes, by the browser

    def __post_init__(self) -> None:
        self._free = {True: 0.0, False: 0.0}  # when the line is, by whether it leads down

    async def connect(
        self, port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        await asyncio.sleep(self.round_trip)  # the handshake
        answers, requests = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(
            self._carry(reader, requests, False), self._carry(answers, writer, True)
        )

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, is_down: bool
    ) -> None:
        def deliver(packet: bytes) -> None:
            if not writer.is_closing():
                writer.write(packet)

        with suppress(ConnectionError):
            while not writer.is_closing() and (packet := await reader.read(_PACKET)):
                self.received += len(packet) * is_down
                sent = max(self._free[is_down], monotonic()) + 8 * len(packet) / self.bits
                self._free[is_down] = sent
                asyncio.get_running_loop().call_at(sent + self.round_trip / 2, deliver, packet)
                await asyncio.sleep(sent - monotonic() - 0.005)
        await asyncio.sleep(self.round_trip)
        writer.close()


@contextmanager
def slowed(server: Server, round_trip: float, bits: float = 1e9) -> Iterator[Network]:
    network, loop = Network(round_trip, bits), asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    opening = asyncio.start_server(
        lambda *ends: network.connect(server.port, *ends), "127.0.0.1", 0
    )
    proxy = asyncio.run_coroutine_threadsafe(opening, loop).result()
    network.url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    try:
        yield network
    finally:
        loop.call_soon_threadsafe(proxy.close)
