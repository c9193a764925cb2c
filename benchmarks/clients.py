"""Viewers with no browser, who ask our routes what a browser would. Hundreds fit in a process."""

import asyncio
import re
from time import perf_counter
from typing import Any

import msgspec
from isal import isal_zlib
from websockets.asyncio.client import connect

from pages.widgets.component import build
from tests.support.server import Server

_GZIP = 16 + isal_zlib.MAX_WBITS
_LIT = re.compile(r'class="gs-key(?![^"]*\bdim)[^"]*"[^>]*data-event="(?!undo)([^"]+)"')


class Tapper:
    def __init__(self, server: Server) -> None:
        self._port = server.port
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def call(self, path: str, body: str | None = None, header: str = "") -> bytes:
        """By hand, since an HTTP library would take more of the processor than the server does."""
        sent = (body or "").encode()
        head = (
            f"{'GET' if body is None else 'POST'} /api/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Gameshow-Site: http://127.0.0.1/\r\nGameshow-Build: {build()}\r\n"
            f"{header}Accept-Encoding: gzip\r\nContent-Length: {len(sent)}\r\n\r\n"
        )
        line, self._line = self._line, None
        if not line or line[0].at_eof():
            line = await asyncio.open_connection("127.0.0.1", self._port)
        line[1].write(head.encode() + sent)
        try:
            told = await line[0].readuntil(b"\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionError):  # closed as idle, just now
            return await self.call(path, body, header)
        if not told.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path}: {told.decode()}")
        length = re.search(rb"content-length: (\d+)", told)
        answer = await line[0].readexactly(int(length[1]) if length else 0)
        self._line = line
        return isal_zlib.decompress(answer, _GZIP) if b"encoding: gzip" in told else answer

    async def screen(self, link: str, is_again: bool = False) -> Any:
        path = f"screen{link.replace('/?', '/home?')}"
        answer = await self.call(path, header="Gameshow-Again: yes\r\n" * is_again)
        return msgspec.json.decode(answer)

    async def whole_screen(self, link: str) -> Any:
        screen = await self.screen(link)
        while not screen["is_whole"]:
            screen = await self.screen(link, is_again=True)
        return screen

    async def open(self, link: str) -> float:
        """Seconds until the screen. It then asks for those that its lit keys lead to."""
        start = perf_counter()
        screen = await self.screen(link)
        took, (page, _, query) = perf_counter() - start, link.partition("?")
        join = "-" if "log=" in query else "&log="
        later = [query + join + event for event in _LIT.findall(screen["body"]["html"])]
        await self.call(f"ahead{page}", "\n".join([query, *later]))
        return took


async def follow(server: Server, link: str, seen: "asyncio.Queue[tuple[str, str, float]]") -> None:
    """Puts its link, the log on its screen and the time in `seen`, at first and at every ring."""
    tapper, clock = Tapper(server), asyncio.get_running_loop().time
    room = (await tapper.whole_screen(link))["room"]
    address = f"ws://127.0.0.1:{server.port}/api/bell?{room['bell']}"
    async with connect(address, proxy=None, open_timeout=120, ping_interval=None) as bell:
        async for _ in bell:
            room = (await tapper.whole_screen(link))["room"]
            seen.put_nowait((link, room["game"].get("log", ""), clock()))
