"""The socket on which a follower hears that their room has a new revision."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from gameshow_core.errors import BadInput
from gameshow_core.rooms.audience import Listener, Revision
from gameshow_core.rooms.keys import ID
from gameshow_core.text.query import Query
from pages.site.rooms.parameters import ROOM, VOTES
from pages.site.rooms.seat import Settings
from pages.site.rooms.service import AUDIENCE


async def listen(socket: WebSocket) -> None:
    query, loop = Query(socket.url.query), asyncio.get_running_loop()
    if not ID.fullmatch(room := query.get(ROOM, "")):
        return await socket.close()
    rings = asyncio.Queue[Revision]()

    def ring(revision: Revision) -> None:
        loop.call_soon_threadsafe(rings.put_nowait, revision)

    async def tell() -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await socket.send_json((await rings.get())._asdict())

    await socket.accept()
    telling = asyncio.create_task(tell())
    try:
        with AUDIENCE.listening(Listener(room, Settings.of(query).lag, query.get(VOTES, ""), ring)):
            await socket.receive()  # a follower says nothing but goodbye
    except BadInput as refusal:
        await socket.send_json({"refusal": str(refusal)})
    finally:
        telling.cancel()
    return None
