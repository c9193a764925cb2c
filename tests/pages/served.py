"""The site's routes in this process, with a page in the place of Streamlit's."""

import json
import zlib

from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from pages.site import serving

INDEX = '<head><script src="theirs.js"></script></head><body><div id="root"></div></body>'


class Site(TestClient):
    def __init__(self):
        routes = [*serving.routes(), Route("/", lambda request: HTMLResponse(INDEX))]
        super().__init__(Starlette(routes=routes, middleware=serving.MIDDLEWARE))

    def screen(self, link, **headers):
        return self.get(f"/api/screen/{_paged(link)}", headers=headers).json()

    def whole_screen(self, link):
        screen = self.screen(link)
        while not screen["is_whole"]:
            screen = self.screen(link, **{"Gameshow-Again": "yes"})
        return screen

    def ahead(self, link, *queries):
        """The first screen for each of these, as it is sent from `link`."""
        page, _, here = _paged(link).partition("?")
        packed = self.post(f"/api/ahead/{page}", content="\n".join([here, *queries])).content
        _, screens, pieces = json.loads(zlib.decompress(packed))
        return [each and "".join(pieces[index] for index in each) for each in screens]


def _paged(link):
    return f"home{link[1:]}" if link.startswith("/?") else link[1:]
