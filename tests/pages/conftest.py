import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import ROOT


class Drawn:
    """One page script, run alone on a link."""

    def __init__(self, link):
        path, _, query = link.partition("?")
        self.app = AppTest.from_file(
            ROOT / f"pages/{path.strip('/') or 'home'}.py", default_timeout=60
        )
        self.app.query_params.update(parse_qsl(query))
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
    def figures(self):
        return [data["figure"] for data in self.components if "figure" in data]

    def set(self, kind, label, value):
        next(each for each in self.app.get(kind) if each.label == label).set_value(value)
        assert not self.app.run().exception
        return self.app.query_params


@pytest.fixture(scope="session")
def draw():
    return Drawn
