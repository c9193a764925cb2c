"""Scripts and styles, ours and Streamlit's: compressed once, and kept by a browser for good."""

import gzip
import re
from functools import cache
from pathlib import Path, PurePosixPath

import brotli
from isal import igzip
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from gameshow_core.shows import SHOWS
from pages.shows import styles_of
from pages.site.serving.calls import fetched
from pages.widgets import component

_SITES_OWN = tuple(Path(__file__).parents[1].glob("*/static"))
_STREAMLITS = re.compile(r"static/\w+/[\w.-]+\.(js|css)")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
FOR_GOOD = "public, max-age=31536000, immutable"  # their addresses change when they do
_kept: dict[tuple[str, str], bytes] = {}  # by path and coding


def accepts(request: Request, coding: str) -> bool:
    return coding in request.headers.get("accept-encoding", "").replace(" ", "").split(",")


def coding_for(request: Request) -> str:
    """Browsers ask for Brotli only over https."""
    return next((each for each in ("br", "gzip") if accepts(request, each)), "identity")


def packed(body: bytes, coding: str, is_hurried: bool = False) -> bytes:
    if coding == "br":  # the highest quality would save a tenth, and take forty times as long
        return bytes(brotli.compress(body, quality=5))
    if coding == "gzip":  # ISA-L takes a tenth of the time, for a seventh more bytes
        return igzip.compress(body, 1) if is_hurried else gzip.compress(body, 6)
    return body


def response(body: bytes, coding: str, kind: str, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if coding != "identity":
        headers["Content-Encoding"] = coding
    return Response(body, headers=headers, media_type=kind)


def _folders() -> dict[str, Path]:
    """Also on a replica that has drawn no page, where Streamlit would know none."""
    component.addresses()
    for folder in _SITES_OWN:
        component.served(folder)
    for show in SHOWS.values():
        styles_of(show)
    return dict(component.FOLDERS)


def own_addresses() -> list[str]:
    """Of every script, style and font but Plotly's. Each holds a hash of its folder's contents."""
    theirs = component.addresses()["plotly"]
    folders = {address: each for address, each in _folders().items() if address != theirs}
    return sorted(address + name for address in folders for name in _listed(folders[address]))


def find(path: str) -> Path | None:
    for address, folder in _folders().items():
        if path.startswith(address):
            return _listed(folder).get(path.removeprefix(address))
    return None


@cache
def _listed(folder: Path) -> dict[str, Path]:
    files = (file for file in folder.rglob("*") if file.suffix in _TYPES)
    return {file.relative_to(folder).as_posix(): file for file in files}


async def respond(request: Request, path: str, app: ASGIApp) -> Response | None:
    """None for a path that is no such file."""
    suffix = PurePosixPath(path).suffix
    coding = "identity" if suffix == ".woff2" else coding_for(request)
    if (body := _kept.get((path, coding))) is None:
        if file := find(path):
            body = await run_in_threadpool(file.read_bytes)
        elif _STREAMLITS.fullmatch(path):
            kind, body = await fetched(app, request, path)
            if not kind or "html" in kind:
                return None
        else:
            return None
        if coding != "identity":
            body = _kept[path, coding] = await run_in_threadpool(packed, body, coding)
    answer = response(body, coding, _TYPES[suffix], FOR_GOOD)
    answer.headers["Access-Control-Allow-Origin"] = "*"  # a sandboxed embed has no origin
    return answer
