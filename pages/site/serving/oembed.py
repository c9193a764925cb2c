"""oEmbed (oembed.com), by which a blog turns a pasted link into its embed."""

from urllib.parse import urlencode

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from gameshow_core.errors import BadInput
from gameshow_core.shows import SHOWS, open_link
from gameshow_core.text.query import query
from pages.site import embed
from pages.site.reading import Link, open_page
from pages.site.serving.calls import patiently, site_address
from pages.widgets.markup import tag
from pages.widgets.site import NAME

_PUBLIC = {"Access-Control-Allow-Origin": "*"}


def discovery(link: Link) -> Markup:
    if link.page not in SHOWS:
        return Markup()
    asked = urlencode({"url": f"{link.site}{link.page}?{query(link.query)}", "format": "json"})
    address = f"{link.site}api/oembed?{asked}"
    return tag("link", rel="alternate", type="application/json+oembed", href=address)


async def respond(request: Request) -> Response:
    """The link is only read, never fetched, and the frame is always of this site."""
    asked, site = request.query_params, site_address(request)
    if asked.get("format", "json") != "json":
        return JSONResponse({"error": "The only format is json."}, 501, _PUBLIC)
    try:
        show, given = open_link(asked.get("url", ""))
    except BadInput as error:
        return JSONResponse({"error": str(error)}, 404, _PUBLIC)
    title = await patiently(0, lambda: open_page(show.name, given).page.title)
    width = _within(embed.WIDEST, asked.get("maxwidth", ""))
    height = _within(embed.HEIGHT, asked.get("maxheight", ""))
    answer = {"version": "1.0", "type": "rich", "provider_name": NAME, "provider_url": site}
    html = embed.iframe(site, show.name, given, title, (width, height))
    frame = {"title": title, "html": html, "width": width, "height": height}
    return JSONResponse({**answer, **frame}, headers=_PUBLIC)


def _within(pixels: int, most: str) -> int:
    return min(pixels, int(most) or pixels) if most.isdecimal() and len(most) < 9 else pixels
