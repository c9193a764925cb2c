import json
import re
import zlib
from base64 import b64decode
from html import unescape
from urllib.parse import parse_qsl, urlencode

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import ROOT

NO_SCRIPT = "from pages.site.frame import draw_show; draw_show({!r})"


def unpacked(ahead):
    """Screens, by what their link changes; and spare pads, by the events that lead to them."""
    if "deflated" not in ahead:
        return {}
    contents, *pieces = zlib.decompress(b64decode(ahead["deflated"])).decode().split("\0")
    changes, stages, screens = json.loads(contents).values()
    html = ["".join(pieces[index] for index in screen) for screen in screens]
    return dict(zip([*map(urlencode, changes), *map(tuple, stages)], html, strict=True))


class Drawn:
    """One page script, run alone on a link, with one of its drawers open if that is named."""

    def __init__(self, link, drawer=None):
        path, _, query = link.partition("?")
        name = path.strip("/") or "home"
        script = ROOT / f"pages/{name}.py"
        source = script.read_text() if script.exists() else NO_SCRIPT.format(name)
        self.app = AppTest.from_string(source, default_timeout=60)
        self.app.query_params.update(parse_qsl(query))
        if drawer:
            self.app.session_state[f"drawer-{drawer}"] = True
        self.app.run()
        assert not self.app.exception, self.app.exception[0].stack_trace

    @property
    def components(self):
        return [json.loads(json.loads(each.proto.json)) for each in self.app.get("bidi_component")]

    @property
    def html(self):
        parts = [each.proto.body for each in self.app.get("html")]
        return "".join([*(data.get("html", "") for data in self.components), *parts])

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())

    @property
    def alerts(self):
        return re.findall(r'class="gs-alert"[^>]*><p>(.*?)</p>', self.html)

    @property
    def advised(self):
        """The events of the keys that are marked as best."""
        keys = re.findall(r'<button class="([^"]*)"[^>]*data-event="([^"]*)"', self.html)
        return [event for classes, event in keys if {"gs-key", "best"} <= set(classes.split())]

    @property
    def figures(self):
        return [data["figure"] for data in self.components if "figure" in data]

    @property
    def screen(self):
        return self.components[1]["html"].split("<!--screen-->")[1]

    @property
    def ahead(self):
        return unpacked(next((data for data in self.components if "deflated" in data), {}))

    def action(self, label):
        """Of the button with these words."""
        pattern = rf'data-action="([^"]*)"[^>]*>(?:<b>)?{re.escape(label)}<'
        return json.loads(unescape(re.search(pattern, self.html)[1]))


@pytest.fixture(scope="session")
def draw():
    return Drawn
