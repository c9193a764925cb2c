"""What is answered beside Streamlit: taps, the API, rooms, first HTML, previews and files."""

from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from gameshow_core.text.query import CHAT_DEBRIS
from pages.site.serving import api, files, first, installing, oembed, preview
from pages.site.serving.calls import root_path
from pages.widgets.site import titles

# A blog may sandbox an embed, which then has no origin. These routes know no visitor.
_OPEN = [Middleware(CORSMiddleware, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"])]


def routes() -> list[BaseRoute]:
    root = f"{root_path()}api"
    return [
        Route(f"{root}/screen/{{page}}", api.screen, methods=["GET", "OPTIONS"], middleware=_OPEN),
        Route(f"{root}/ahead/{{page}}", api.ahead, methods=["POST", "OPTIONS"], middleware=_OPEN),
        Route(f"{root}/oembed", oembed.respond),
        Route(f"{root}/review", api.review),
        Route(f"{root}/letter", api.letter, methods=["POST"]),
        WebSocketRoute(f"{root}/bell", api.bell),
    ]


class Pages:
    """Middleware, since these build on what Streamlit answers at the same paths."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._root = app, root_path()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        if scope.get("method") in ("GET", "HEAD") and scope["path"].startswith(self._root):
            answer = await self._answer(scope["path"].removeprefix(self._root), Request(scope))
        await (answer or self._app)(scope, receive, send)

    async def _answer(self, path: str, request: Request) -> Response | None:
        if path.startswith("api/"):
            return None
        if (page := path or "home") in titles():
            return await first.respond(request, page, self._app)
        if path.endswith(".png") and path.removesuffix(".png") in titles():
            return await preview.respond(request, path.removesuffix(".png"))
        if (page := path.lower().rstrip(CHAT_DEBRIS + "/")) in titles():
            # /Lucky13, /lucky13). and /lucky13/. Relative, as a proxy may have hidden a sub-path.
            address = f"{'../' * path.count('/') or './'}{page}?{request.url.query}"
            return RedirectResponse(address.rstrip("?"))
        return await installing.respond(request, path) or await files.respond(
            request, path, self._app
        )


MIDDLEWARE = [Middleware(Pages), Middleware(GZipMiddleware, compresslevel=6)]
