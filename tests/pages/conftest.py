import json
import re
from html import unescape
from unittest.mock import patch
from urllib.parse import parse_qsl, unquote

import pytest
from streamlit.testing.v1 import AppTest

from pages.widgets.component import as_json
from tests.support import ROOT

NO_SCRIPT = "from pages.site.frame import draw_page; draw_page({!r})"


def checked_json(data):
    """msgspec writes null for a figure that is no number, where its twin refuses it."""
    quick = as_json(data)
    assert json.loads(quick) == json.loads(json.dumps(data, default=vars, allow_nan=False))
    return quick


def data_of(component):
    return json.loads(json.loads(component.proto.json)[0])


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
        with (
            # Each run would search every installed package for components, in ten pages' time.
            patch("importlib.metadata.distributions", list),
            patch("pages.widgets.component.as_json", checked_json),
        ):
            self.app.run()
        assert not self.app.exception, self.app.exception[0].stack_trace

    @property
    def components(self):
        return [data_of(each) for each in self.app.get("bidi_component")]

    @property
    def sent(self):
        """The screen."""
        return self.components[0]["screen"]

    @property
    def body(self):
        return self.sent["body"] or {"html": "", "chart": None}

    @property
    def html(self):
        parts = [self.sent["bar"], self.body["html"], *(x.get("html", "") for x in self.components)]
        return "".join([*parts, *(each.proto.body for each in self.app.get("html"))])

    @property
    def in_order(self):
        """The markup as it runs down the page."""
        parts = [self.body["html"]]
        for node in self.app.main:
            if node.type == "html":
                parts.append(node.proto.body)
            elif node.type == "bidi_component":
                parts.append(data_of(node).get("html", ""))
        return "".join(parts)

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
        charts = [self.body["chart"] or {}, *self.components]
        return [data["figure"] for data in charts if "figure" in data]

    @property
    def screen(self):
        return self.body["html"].split("<!--screen-->")[1]

    def saved(self, label):
        """The download of a table that comes a page at a time."""
        pattern = rf'data-csv="([^"]*)"><div[^>]*aria-label="{re.escape(label)}"'
        return unquote(unescape(re.search(pattern, self.html)[1]))

    def action(self, label):
        """Of the button with these words."""
        pattern = rf'data-action="([^"]*)"[^>]*>(?:<b>)?{re.escape(label)}<'
        return json.loads(unescape(re.search(pattern, self.html)[1]))


@pytest.fixture(scope="session")
def draw():
    return Drawn
