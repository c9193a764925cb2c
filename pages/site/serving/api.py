"""The routes under /api. None keeps anything of a visitor, so any replica answers."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from itertools import count
from time import thread_time

from cachetools import TTLCache
from isal import isal_zlib
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.websockets import WebSocket

from gameshow_core import limits
from gameshow_core.compute.work import Unfinished, patience
from gameshow_core.errors import BadInput
from gameshow_core.play.episode import read_episode
from gameshow_core.play.replay import replay
from gameshow_core.report import Review, summarise
from gameshow_core.shows import open_link
from pages.site import rooms
from pages.site.reading import Link, open_page
from pages.site.screen import screen_of, screens_ahead
from pages.site.serving import files
from pages.site.serving.calls import patiently, site_address
from pages.widgets.component import as_json, build
from pages.widgets.site import titles

HIDDEN = "This link asks the viewer first, so its figures stay hidden until the game has ended."
_FIRST_WAIT, _NEXT_WAIT = 0.6, 1.0  # seconds for a solve, before a screen says that it is working
_REVIEW_WAIT = 20.0
_AHEAD_SECONDS = 0.1  # of the processor's, after which the remaining keys wait for their tap
_CROWD = 4  # screens or looks ahead that are under way, from which answering comes first
_PUBLIC = {"Access-Control-Allow-Origin": "*"}
_ahead = ThreadPoolExecutor(1, "ahead")
_reviewing = asyncio.Semaphore(16)  # each may hold a thread for long
# A bell makes a room ask at once, and most of it has one of a few links.
_just_asked: TTLCache[object, asyncio.Future[bytes]] = TTLCache(256, ttl=0.5)
_under_way = {"screens": 0, "ahead": 0}


def _link(request: Request, query: str | None = None) -> Link:
    if (page := request.path_params["page"]) not in titles():
        raise HTTPException(404)
    _check_build(request)
    if query is None:  # `request.url` would put the whole address together, and take it apart
        query = request.scope["query_string"].decode()
    return Link.of(page, query, site_address(request))


def _check_build(request: Request) -> None:
    if request.headers.get("gameshow-build", build()) != build():
        raise HTTPException(409, "This page’s scripts are another release’s. Load it again.")


async def _counted(kind: str, work: Awaitable[bytes]) -> bytes:
    _under_way[kind] += 1
    try:
        return await work
    finally:
        _under_way[kind] -= 1


async def screen(request: Request) -> Response:
    """A tap's answer. A browser that was told "not yet" asks again, and says so."""
    link, is_again = _link(request), "gameshow-again" in request.headers
    coding = "gzip" if files.accepts(request, "gzip") else "identity"

    seat = rooms.seat_of(link, waits=False)
    if seat and seat.is_unread:  # only its first follower here waits, and not on the event loop
        seat = await patiently(0, lambda: rooms.seat_of(link))

    def work() -> bytes:
        sent = screen_of(link, seat, is_finishing=is_again).sent
        return files.packed(as_json(sent), coding, is_hurried=True)

    key = seat and (link, coding, is_again, seat.revision, seat.screen_delay)
    if not (answer := _just_asked.get(key)):
        made = patiently(_NEXT_WAIT if is_again else _FIRST_WAIT, work)
        answer = asyncio.ensure_future(made if is_again else _counted("screens", made))
        if key:
            _just_asked[key] = answer
    body = await asyncio.shield(answer)
    return files.response(body, coding, "application/json", "no-store")


async def ahead(request: Request) -> Response:
    """The body has a query a line: the link on screen, then those that its keys lead to."""
    body = await _body(request, (limits.KEYS_AHEAD + 1) * 3 * limits.LINK_LENGTH)
    queries = body.decode(errors="replace").split("\n", limits.KEYS_AHEAD + 1)
    if sum(_under_way.values()) >= _CROWD:
        return Response(status_code=204)
    here, *links = (_link(request, each) for each in queries[: limits.KEYS_AHEAD + 1])
    work = asyncio.get_running_loop().run_in_executor(_ahead, _packed_ahead, here, links)
    return Response(await _counted("ahead", work), media_type="application/octet-stream")


def _packed_ahead(here: Link, links: list[Link]) -> bytes:
    """Screens differ little, so each is a list of pieces that are sent once. Deflating them
    also keeps what the next tap will show from a glance at the network."""
    pieces, screens = defaultdict[str, int](count().__next__), []
    seat, until = rooms.seat_of(here), thread_time() + _AHEAD_SECONDS
    with patience(0):
        for each in screens_ahead(here, links, seat):
            screens.append(each and list(map(pieces.__getitem__, each)))
            if thread_time() > until:
                break
    revision = seat and seat.revision.game
    return isal_zlib.compress(as_json([revision, screens, list(pieces)]), 1)


async def review(request: Request) -> Response:
    link = request.query_params.get("link", "")
    try:
        if _reviewing.locked():
            raise Unfinished(0, "Too many reviews are under way.")
        async with _reviewing:
            found = await patiently(_REVIEW_WAIT, lambda: _review(link), is_person=False)
    except BadInput as error:
        return JSONResponse({"error": str(error)}, 400, _PUBLIC)
    except Unfinished:
        words = "This game is still being solved, or waits its turn. Ask again."
        return JSONResponse({"error": words}, 503, {**_PUBLIC, "Retry-After": "1"})
    return Response(json.dumps(asdict(found)), headers=_PUBLIC, media_type="application/json")


def _review(link: str) -> Review:
    """Of the game as far as the link shows it."""
    show, query = open_link(link)
    opened = open_page(show.name, query)
    if opened.bad_game:
        raise opened.bad_game[0]
    utility = read_episode(show, query).value.utility  # even one that a page would set aside
    game = replay(replace(opened.page.episode, utility=utility))
    if game.problem:
        raise game.problem
    if opened.page.is_asked_first and game.payout is None:
        raise BadInput(HIDDEN)
    return summarise(game)


async def letter(request: Request) -> Response:
    from pages.site.rooms import letters

    _check_build(request)
    visitor = letters.visitor_of(request.client and request.client.host, request.headers)
    try:
        sent = json.loads(await _body(request, limits.LETTER_BYTES))
    except (ValueError, RecursionError):
        sent = None
    posted = await patiently(0, lambda: letters.post(sent, visitor))
    done, loop = asyncio.Event(), asyncio.get_running_loop()
    posted.receipt.add_done_callback(lambda _receipt: loop.call_soon_threadsafe(done.set))
    timer = loop.call_later(letters.PATIENCE, done.set)
    await done.wait()
    timer.cancel()
    return JSONResponse(posted.reply(site_address(request)))


async def bell(socket: WebSocket) -> None:
    from pages.site.rooms.bell import listen

    await listen(socket)


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise HTTPException(413, f"A request may have at most {most:,} bytes.")
    return bytes(body)
