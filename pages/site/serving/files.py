"""Scripts and styles, ours and Streamlit's: compressed once, and kept by a browser for good."""

import gzip
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from threading import Thread

import brotli
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from gameshow_core.shows import SHOWS
from pages.shows import styles_of
from pages.widgets import host
from pages.widgets.host import bundle

_SITES_OWN = tuple(Path(__file__).parents[1].glob("*/static"))
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_FOR_GOOD = "public, max-age=31536000, immutable"  # their addresses change when they do
# Brotli's highest quality would save another tenth, and take forty times as long.
_CODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=5),
    "gzip": partial(gzip.compress, compresslevel=6),  # browsers ask for Brotli only over https
    "identity": bytes,
}


def coding_for(request: Request) -> str:
    asked = request.headers.get("accept-encoding", "").replace(" ", "").split(",")
    return next((coding for coding in _CODINGS if coding in asked), "identity")


def packed(body: bytes, coding: str) -> bytes:
    return _CODINGS[coding](body)


def response(body: bytes, coding: str, kind: str, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if coding != "identity":
        headers["Content-Encoding"] = coding
    return Response(body, headers=headers, media_type=kind)


def find(path: str) -> Path | None:
    """Also on a replica that has drawn no page yet, where Streamlit would know none of ours."""
    host.addresses()
    for folder in _SITES_OWN:
        host.served(folder)
    for show in SHOWS.values():
        styles_of(show)
    for address, folder in [*host.FOLDERS.items(), ("static/", bundle.FOLDER / "static")]:
        if path.startswith(address):
            return _listed(folder).get(path.removeprefix(address))
    return None


@cache
def _listed(folder: Path) -> dict[str, Path]:
    files = (file for file in folder.rglob("*") if file.suffix in _TYPES)
    return {file.relative_to(folder).as_posix(): file for file in files}


@cache
def _compressed(file: Path, coding: str) -> bytes:
    return packed(file.read_bytes(), coding)


async def respond(request: Request, file: Path) -> Response:
    coding = coding_for(request)
    read = file.read_bytes if coding == "identity" else partial(_compressed, file, coding)
    return response(await run_in_threadpool(read), coding, _TYPES[file.suffix], _FOR_GOOD)


def compress_ahead() -> None:
    """The one large file that every visitor needs, while the server starts."""
    Thread(target=_compressed, args=(bundle.FOLDER / bundle.scripts()[0], "br")).start()
