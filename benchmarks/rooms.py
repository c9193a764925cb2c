"""500 followers of one room on one process: how soon the last has an event, and what they cost."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from statistics import median

from benchmarks.clients import Tapper, follow
from benchmarks.measure import Result
from gameshow_core.rooms.keys import id_of
from tests.support.postgres import Postgres
from tests.support.server import Server, stock
from tests.support.viewer import viewer

FOLLOWERS = 500
GAMES = {
    "/go_big?v=1": "1 1 2 6 1",
    "/higher_lower?v=1": "7 swap K lower 3",
    "/lucky13?v=1&q=SSUSUUGUUUGUU": "bet11 yS yU yS yU",
}
_DICE, _CARDS, _LUCKY = GAMES
# The game, and how many different delays and attitudes its followers have.
CROWDS = {
    "4 attitudes": (_DICE, 1, 4),
    "101 attitudes by 5 delays": (_DICE, 5, 101),
    "500 attitudes": (_DICE, 1, FOLLOWERS),
    "500, Higher or Lower": (_CARDS, 1, FOLLOWERS),
    "500, Lucky 13": (_LUCKY, 1, FOLLOWERS),
}
KEY = "1" * 32
ROOM = f"/?room={id_of(KEY)}"
IDLE = 5.0
STOCK_TAPS = 20

Seen = asyncio.Queue[tuple[str, str, float]]


class _Host:
    def __init__(self, server: Server) -> None:
        self._tapper, self._revision = Tapper(server), 0

    async def publish(self, link: str) -> None:
        self._revision += 1
        letter = {"do": "publish", "key": KEY, "since": 0, "changes": [[self._revision, "a", link]]}
        await self._tapper.call("letter", json.dumps(letter))


@asynccontextmanager
async def _following(server: Server, links: list[str]) -> AsyncIterator[Seen]:
    """They have no browser, so their own painting is not timed."""
    seen: Seen = asyncio.Queue()
    tasks = []
    for link in links:
        tasks.append(asyncio.create_task(follow(server, link, seen)))
        await asyncio.wait_for(seen.get(), 60)
    yield seen
    for task in tasks:
        task.cancel()


async def _slowest(
    server: Server, game: str, events: list[str], delays: int, attitudes: int
) -> list[float]:
    """For each event, how long after their delay the last follower had it."""
    links = [
        f"{ROOM}&utility=crra&risk={0.5 + n % attitudes / 200:g}&room-delay={n % delays}"
        for n in range(FOLLOWERS)
    ]
    host, clock, slowest = _Host(server), asyncio.get_running_loop().time, []
    await host.publish(game)
    await asyncio.sleep(delays - 1)
    async with _following(server, links) as seen:
        for played in range(1, len(events) + 1):
            log, start, waits = "-".join(events[:played]), clock(), list[float]()
            await host.publish(f"{game}&log={log}")
            while len(waits) < FOLLOWERS:
                link, shown, at = await asyncio.wait_for(seen.get(), 60)
                if shown == log:
                    waits.append(at - start - int(link.rpartition("=")[2]))
            slowest.append(max(waits))
    return slowest


async def _stock_tap(server: Server) -> float:
    async with viewer(server) as one:
        return median([await one.open("/") for _ in range(STOCK_TAPS)])


async def _idle(server: Server, followers: int, postgres: Postgres) -> tuple[float, int]:
    """The share of a core, and the database's reads."""
    await _Host(server).publish("/go_big?log=4")
    async with _following(server, [f"{ROOM}&room-delay=0"] * followers):
        busy, reads = server.cpu_seconds(), postgres.log().count("SELECT")
        await asyncio.sleep(IDLE)
        return (server.cpu_seconds() - busy) / IDLE, postgres.log().count("SELECT") - reads


def run() -> Iterator[Result]:
    with stock() as baseline:
        theirs = asyncio.run(_stock_tap(baseline))
    for crowd, (game, delays, attitudes) in CROWDS.items():
        with Server() as server:
            slowest = asyncio.run(_slowest(server, game, GAMES[game].split(), delays, attitudes))
            peak = server.megabytes("VmHWM")
        name = f"Rooms, {crowd}"
        detail = (
            f"{min(slowest):.2f} to {max(slowest):.2f}; "
            f"{median(slowest) / theirs:.1f} taps of stock ({theirs * 1e3:.0f} ms)"
        )
        yield Result(f"{name}: the last has an event in", median(slowest), "s", 1, False, detail)
        yield Result(f"{name}: the server's peak", peak, "MB", 690, False)
    with Postgres() as postgres:
        logged = f"{postgres.new_database()}?options=-c%20log_statement%3Dall"
        with Server(database=logged) as server:
            one, many = (asyncio.run(_idle(server, n, postgres)) for n in (1, FOLLOWERS))
    detail = f"{many[1]} against {one[1]}; {many[0]:.1%} of a core against {one[0]:.1%}"
    measure = f"Rooms: reads for {FOLLOWERS} idle followers, against one"
    yield Result(measure, many[1] / one[1], "times", 1.1, False, detail)
