"""The app on a home screen: its manifest, icons, worker, and its page for no connection."""

import json
import re
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pages.site.serving import files, first
from pages.site.serving.preview import LINE, palette
from pages.widgets.site import NAME, titles

_WORKER = (Path(__file__).parent / "worker.js").read_text("utf-8")
_ICON = re.compile(r"icon-(180|192|512)\.png")
_FRESH = "no-cache"  # for the names that carry no hash


async def respond(request: Request, path: str) -> Response | None:
    """None for a path that is none of these."""
    if path == "manifest.webmanifest":
        kind, body, caching = "application/manifest+json", _manifest(), _FRESH
    elif path == "worker.js":
        kind, body, caching = "text/javascript", await run_in_threadpool(_worker), _FRESH
    elif path.startswith("offline-"):
        name, body = await run_in_threadpool(_offline_page)
        if path != name:  # Streamlit would answer with its own page, for a worker to keep
            return Response(status_code=404)
        kind, caching = "text/html", files.FOR_GOOD
    elif icon := _ICON.fullmatch(path):
        picture = await run_in_threadpool(_icon, int(icon[1]))
        return files.response(picture, "identity", "image/png", "public, max-age=86400")
    else:
        return None
    coding = files.coding_for(request)
    return files.response(files.packed(body.encode(), coding), coding, kind, caching)


def _manifest() -> str:
    """Its addresses are relative, so that it holds under any sub-path."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    names = {"name": NAME, "short_name": NAME, "description": LINE, "lang": "en"}
    colours = dict.fromkeys(("background_color", "theme_color"), palette()["--paper"])
    opening = {"start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps({**names, **colours, **opening, "icons": icons})


@cache
def _offline_page() -> tuple[str, str]:
    html = first.offline_page()
    return f"offline-{sha256(html.encode()).hexdigest()[:10]}.html", html


@cache
def _worker() -> str:
    kept = {"offline": _offline_page()[0], "files": files.own_addresses(), "pages": list(titles())}
    return f"const RELEASE = {json.dumps(kept)};\n{_WORKER}"


@cache
def _icon(size: int) -> bytes:
    """A die, within the middle that every launcher's mask leaves."""
    unit, colours = 10, palette()  # drawn at 1,000 pixels and reduced, for smooth edges
    die = Image.new("RGB", (100 * unit,) * 2, colours["--accent"])
    pen = ImageDraw.Draw(die)
    pen.rounded_rectangle([unit * each for each in (23, 23, 77, 77)], 12 * unit, colours["--card"])
    for x, y in ((37, 37), (63, 37), (50, 50), (37, 63), (63, 63)):
        pen.circle((unit * x, unit * y), 5 * unit, colours["--series-2" if x == 50 else "--accent"])
    tilted = die.rotate(12, Image.Resampling.BICUBIC, fillcolor=colours["--accent"])
    tilted.resize((size, size), Image.Resampling.LANCZOS).save(out := BytesIO(), "PNG")
    return out.getvalue()
