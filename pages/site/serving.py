"""Serving: prompt answers, small first visits, cached later ones, and forgiving page names."""

import gc
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gameshow_core.params import CHAT_DEBRIS
from pages.widgets.site import TITLES


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    """Turns Nagle's algorithm off, which would hold each answer back for up to 40 ms.

    Streamlit has no setting for it and does not hand out its listening socket, from which
    connections inherit the option.
    """
    for each in gc.get_objects():
        if type(each) is socket.socket:
            with suppress(OSError):  # not a TCP socket
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # What is loaded by now stays for good, and need not be searched for garbage mid-tap.
    gc.freeze()
    yield


def _cache_scripts(app: ASGIApp) -> ASGIApp:
    """Our scripts' addresses carry a version, so a browser may keep them for good."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_cached(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=31536000, immutable"
            await send(message)

        await app(scope, receive, send_cached if "/component/" in scope.get("path", "") else send)

    return serve


def _mend_page_names(app: ASGIApp) -> ASGIApp:
    """/Lucky13 and /lucky13). both mean /lucky13."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        typed = scope.get("path", "").rpartition("/")[2]
        page = typed.lower().rstrip(CHAT_DEBRIS)
        if scope["type"] == "http" and page != typed and page in TITLES:
            address = f"./{page}?{scope['query_string'].decode('latin-1')}".rstrip("?")
            await RedirectResponse(address)(scope, receive, send)
        else:
            await app(scope, receive, send)

    return serve


MIDDLEWARE = [
    Middleware(_mend_page_names),
    Middleware(_cache_scripts),
    Middleware(GZipMiddleware, compresslevel=6),
]
