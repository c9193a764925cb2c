"""What is sent ahead of a tap."""

import re
from urllib.parse import parse_qsl, urlencode

import pytest

from gameshow_core.link import read_link
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.live.default import default_view
from pages.site import ahead
from pages.site.serving.glance import open_link
from tests.stored import B

RATED = "/lucky13?q=SSSUUUUUUUUGG"
SEALED = urlencode(read_link("/go_big?log=4-6-1").sealed_params())


def events(html):
    return set(re.findall(r'data-event="([^"]+)"', html))


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(ahead, "_SECONDS", 60)


@pytest.mark.parametrize(
    ("link", "count", "changes"),
    [
        ("/lucky13?q=SU", 4, ["q=SUS", "q=S"]),
        ("/lucky13?q=S-62", 4, ["q=S-62-G", "q=S"]),
        (RATED, 14, ["log=bet11"]),
        (f"{RATED}&log=bet11-yS", 7, ["log=bet11-yS-nG", "log=bet11"]),
        ("/higher_lower?log=3-higher", 14, ["log=3-higher-Q", "log=3-higher-2"]),
        ("/go_big?log=4-6&utility=win", 9, ["log=4-6-6", "log=4-6-stop"]),
        ("/deal?edition=uk&log=1-10", 21, ["log=1-10-250000"]),
    ],
)
def test_a_screen_sent_ahead_is_the_one_that_its_link_draws(draw, link, count, changes):
    sent, (page, _, query) = draw(link).ahead, link.partition("?")
    assert sum(isinstance(change, str) for change in sent) == count
    for change in changes:
        then = urlencode(dict(parse_qsl(query) + parse_qsl(change)))
        assert sent[change] == draw(f"{page}?{then}").screen


@pytest.mark.parametrize(
    "link",
    [
        "/go_big?log=4-6-1&at=1",
        f"/go_big?{SEALED}",
        "/go_big?log=4-6&along=1&at=1",
        "/go_big?log=4&real=log%3D4-6-1%26at%3D1",
        "/higher_lower?practice=5&log=7",
        f"/lucky13?{B}&fix=2",
    ],
)
def test_nothing_is_sent_ahead_of_a_view_that_hides_something(draw, link):
    page = draw(link)
    assert "gs-pad" in page.screen and not page.ahead


def test_spare_pads_hold_every_stages_keys_and_no_figures(draw):
    before, after = (html for key, html in draw("/lucky13").ahead.items() if isinstance(key, tuple))
    assert "bet11" in events(before) and {"yS", "nG", "take"} <= events(after)
    assert "$" not in before + after and "best" not in before + after


@pytest.mark.parametrize(
    ("link", "theirs"),
    [(RATED, "bet11"), ("/higher_lower?log=7", "swap"), ("/go_big?log=4", "stop")],
)
def test_playing_along_gets_no_screen_ahead_but_keys_that_record_offline(draw, link, theirs):
    sent = draw(f"{link}&along=1").ahead
    pads = "".join(sent.values())
    assert all(isinstance(key, tuple) for key in sent) and theirs in events(pads)
    assert [each for each in ("pick", "best", "69.6k", "3,424", "to win") if each in pads] == []


def test_a_show_whose_keys_come_and_go_has_them_all_on_its_spare_pad():
    (stage,) = default_view(SHOWS["higher_lower"]).stages(open_link("higher_lower", Query()).page)
    assert {"A", "K", "swap", "lower"} <= {key.event for row in stage.keys for key in row}
