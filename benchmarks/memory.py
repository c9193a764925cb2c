"""The server's peak memory under the heaviest legal requests, against its budget."""

import asyncio
import random
from collections.abc import Iterator
from statistics import median

from benchmarks.clients import Tapper
from benchmarks.measure import Result
from gameshow_core import limits
from tests.support import ROOT
from tests.support.games import TWELVE_CALLS, opening, taps, unusual
from tests.support.server import Server, streamlit_run
from tests.support.viewer import viewer

GAMES = 1_500
GAMES_A_VISIT = 25
CROWD = 20


def board(number: int, spaces: int = limits.BOARD_SPACES) -> str:
    """Each set of its prizes makes a bank of its own, which is the most that can be kept."""
    prizes = "-".join(str(100 + number + 2**space) for space in range(spaces))
    return f"/go_big?sides={limits.DIE_SIDES}&board={prizes}&utility=crra"


STRATEGIES = [f"{board(number)}&view=strategy" for number in range(5)]
MIX = [
    "/deal?edition=us&utility=crra&panel=review",
    "/deal?edition=us&utility=cara",
    "/deal?edition=us&utility=crra&risk=3&view=strategy&part=payouts",
    "/learn?show=deal&part=cribs&edition=us&utility=crra",
    "/learn?show=higher_lower&part=cribs&calls=12",
    f"{board(5)}&view=strategy&part=payouts",
    f"{board(6)}&log=1&panel=review",
    board(7).replace("/go_big?", "/learn?show=go_big&part=cribs&"),
    *TWELVE_CALLS[:2],
    f"{TWELVE_CALLS[3]}&view=strategy&part=simulation",
    "/season?source=real&utility=crra",
    "/season?source=simulated",
    "/lucky13?view=models&part=simulation&runs=10000000",
    # Too small to stand in the queue, and together larger than any that does.
    *(f"{board(number, 15)}&view=strategy" for number in range(CROWD)),
]


async def visit(server: Server, *links: str) -> None:
    async with viewer(server) as one:
        for link in links:
            await one.open(link)


async def _in_turn(server: Server, links: list[str]) -> None:
    for link in links:
        await visit(server, link)


async def _many_games(server: Server) -> None:
    chance = random.Random(1)
    for _ in range(GAMES // GAMES_A_VISIT):
        await visit(server, *(unusual(chance) for _ in range(GAMES_A_VISIT)))


async def _at_once(server: Server, links: list[str]) -> list[float]:
    """How long another viewer's taps take meanwhile."""
    chance, waits = random.Random(1), []
    bystander = Tapper(server)
    await bystander.open("/go_big")
    visits = asyncio.gather(*(visit(server, link) for link in links))
    while not visits.done():
        waits.append(await bystander.open(next(taps(opening("go_big", chance), chance))))
        await asyncio.sleep(0.5)
    await visits
    return waits


def _peak(server: Server, after: str, detail: str = "") -> Result:
    detail = f"{server.megabytes():.0f} MB afterwards{detail}"
    peak = server.megabytes("VmHWM")
    return Result(f"Server's peak: {after}", peak, "MB", limits.MEMORY_MB, False, detail)


def run() -> Iterator[Result]:
    """One server takes all three loads, so that each finds the caches full of the one before."""
    with streamlit_run(ROOT / "app.py") as server:  # as a host starts it
        asyncio.run(_in_turn(server, STRATEGIES))
        yield _peak(server, "five largest boards' strategies, in turn")
        asyncio.run(_many_games(server))
        yield _peak(server, f"then {GAMES:,} different games")
        waits = asyncio.run(_at_once(server, MIX))
        taps_took = (
            f"; another viewer's {len(waits)} taps: median {median(waits) * 1e3:.0f} ms, "
            f"slowest {max(waits) * 1e3:,.0f} ms"
        )
        yield _peak(server, f"then {len(MIX)} heavy visitors at once", taps_took)
