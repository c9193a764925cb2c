import asyncio
from concurrent.futures import ThreadPoolExecutor

from gameshow_core.compute import work
from tests.support.games import TWELVE_CALLS
from tests.support.server import Server
from tests.support.viewer import viewer

TWO = [link for link in TWELVE_CALLS if "suits=4" in link]


def test_heavy_visitors_queue_with_a_message_while_others_tap():
    async def visit(server, link):
        async with viewer(server) as one:
            await one.open(link)
            return one.progress

    async def crowd(server):
        await visit(server, "/go_big")
        heavy = asyncio.gather(*(visit(server, link) for link in TWO))
        assert await visit(server, "/go_big?log=4") == []
        return await heavy

    # On a thread of its own, as Playwright keeps an event loop running on this one.
    with Server() as server, ThreadPoolExecutor() as thread:
        progress = thread.submit(asyncio.run, crowd(server)).result()
    assert any(work.WAITING in told for told in progress)
