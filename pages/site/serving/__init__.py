"""What the server answers before Streamlit does: pages' first HTML, previews and files."""

from collections.abc import Awaitable, Callable

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from gameshow_core.text.query import CHAT_DEBRIS
from pages.site.serving import files, first, preview
from pages.widgets.host import bundle
from pages.widgets.site import titles


def _route(path: str, request: Request) -> Awaitable[Response] | Response | None:
    """`path` is from the site's root."""
    if (page := path or "home") in titles():
        return first.respond(request, page)
    if path.endswith(".png") and path.removesuffix(".png") in titles():
        return preview.respond(request, path.removesuffix(".png"))
    if (page := path.lower().rstrip(CHAT_DEBRIS + "/")) in titles():
        # /Lucky13, /lucky13). and /lucky13/. Relative, as a proxy may have hidden a sub-path.
        address = f"{'../' * path.count('/') or './'}{page}?{request.url.query}"
        return RedirectResponse(address.rstrip("?"))
    return files.respond(request, file) if (file := files.find(path)) else None


def _answering(app: ASGIApp) -> Callable[[Scope, Receive, Send], Awaitable[None]]:
    files.compress_ahead()

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        answer, root = None, bundle.root_path()
        if scope.get("method") in ("GET", "HEAD") and scope["path"].startswith(root):
            answer = _route(scope["path"].removeprefix(root), Request(scope))
        respond = await answer if isinstance(answer, Awaitable) else answer or app
        await respond(scope, receive, send)

    return serve


MIDDLEWARE = [Middleware(_answering), Middleware(GZipMiddleware, compresslevel=6)]
