"""What the routes share: the site's address, threads to work on, and asking the app behind."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import streamlit as st
from starlette.requests import Request
from starlette.types import ASGIApp, Message

from gameshow_core.compute.work import patience
from pages.site.share import site_root

T = TypeVar("T")

# Made only as they are needed. So many, since each may be waiting for a solve.
_threads = ThreadPoolExecutor(64, "route")


def root_path() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")


def site_address(request: Request) -> str:
    """As the visitor has it: by the word of our script, or else of a proxy if there is one."""
    told = request.headers
    if (own := told.get("gameshow-site", "")).startswith(("http://", "https://")):
        return site_root(f"{own}home")
    scheme = "https" if told.get("x-forwarded-proto", request.url.scheme) == "https" else "http"
    prefix = told.get("x-forwarded-prefix", "").rstrip("/")
    return f"{scheme}://{request.url.netloc}{prefix}{root_path()}"


async def patiently(seconds: float, work: Callable[[], T], is_person: bool = True) -> T:
    """Off the event loop, waiting so long at the most for the queue of heavy solves."""

    def run() -> T:
        with patience(seconds, is_person=is_person):
            return work()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


async def fetched(app: ASGIApp, request: Request, path: str) -> tuple[str, bytes]:
    """The type and body of what `app` answers to a bare GET. No type unless it succeeds."""
    path, sent = root_path() + path, list[Message]()
    host = [each for each in request.scope["headers"] if each[0] == b"host"]
    asked = {"method": "GET", "path": path, "raw_path": path.encode(), "query_string": b""}

    async def keep(message: Message) -> None:
        sent.append(message)

    await app({**request.scope, **asked, "headers": host}, asyncio.Queue[Message]().get, keep)
    kind = dict(sent[0]["headers"]).get(b"content-type", b"") if sent[0]["status"] == 200 else b""
    return kind.decode(), b"".join(each.get("body", b"") for each in sent[1:])
