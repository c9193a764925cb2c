"""What someone who is handed a room's link sees first."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request

from pages.site.serving import first, preview
from tests.rooms.conftest import ROOM


def answer(respond, name, query):
    scope = {"type": "http", "path": "/", "query_string": query.encode()}
    request = Request({**scope, "headers": [(b"host", b"here")]})
    with ThreadPoolExecutor() as thread:  # Playwright may be running a loop in this one
        return thread.submit(asyncio.run, respond(request, name)).result().body


def test_a_rooms_first_html_invites_and_leaves_its_link_alone():
    html = answer(first.respond, "home", f"room={ROOM}&show=go_big&log=4-6&real=log%3D4").decode()
    shell = json.loads(re.search('id="first">(.*?)</script>', html)[1])["shell"]
    assert "<title>Watch together</title>" in html and "data-log=" not in html
    assert shell["query"]["log"] == "4-6" and shell["respelled"] is None


def test_a_rooms_picture_is_not_the_home_pages():
    html = answer(first.respond, "home", f"room={ROOM}").decode()
    query = re.search(r'og:image" content="http://here/home.png\?(.*?)"', html)[1]
    assert ROOM not in query
    assert answer(preview.respond, "home", query) != answer(preview.respond, "home", "")
