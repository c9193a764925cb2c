"""What the Share panel gives a friend."""

import re
from html import unescape
from urllib.parse import urlsplit

ASKED = re.compile("share=|answers=|picks=1_4_stop$")  # a friend gets the question instead
FIGURE = re.compile(r"[$£€][\d,.]*\d[kM]?|[\d.]+%")


def box(draw, link, way="here"):
    return re.search("gs-share-box.*?QR code", draw(f"{link}&share={way}").html, re.S)[0]


def share(draw, link, way="here"):
    copied = re.search(r'data-copy="([^"]*)"', box(draw, link, way))[1]
    address = urlsplit(unescape(copied))
    return f"/{address.path.lstrip('./')}?{address.query}"


def figures(page):
    return FIGURE.findall(page.text), page.figures
