"""Serving: small first visits, cached later ones, and forgiving page names."""

from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gameshow_core.text.query import CHAT_DEBRIS
from pages.widgets.host import SERVED
from pages.widgets.site import titles


def _cache_scripts(app: ASGIApp) -> ASGIApp:
    """Our scripts' addresses carry a version, so a browser may keep them for good."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_cached(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=31536000, immutable"
            await send(message)

        await app(scope, receive, send_cached if f"/{SERVED}" in scope.get("path", "") else send)

    return serve


def _mend_page_names(app: ASGIApp) -> ASGIApp:
    """/Lucky13 and /lucky13). both mean /lucky13."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        typed = scope.get("path", "").rpartition("/")[2]
        page = typed.lower().rstrip(CHAT_DEBRIS)
        if scope["type"] == "http" and page != typed and page in titles():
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
