"""What is sent ahead of a tap."""

import random
import re
from collections import deque
from itertools import count, islice, pairwise
from urllib.parse import parse_qsl, urlencode

import pytest

from gameshow_core.shows import SHOWS, read_link
from gameshow_core.text.query import Query, split_link
from pages.live.default import default_view
from pages.site import ahead, load
from pages.site.glance import open_link
from pages.site.reading import one_further
from tests.stored import B
from tests.support.games import opening, taps

RATED = "/lucky13?q=SSSUUUUUUUUGG"
SEALED = urlencode(read_link("/go_big?log=4-6-1").sealed_params())


def events(html):
    return set(re.findall(r'data-event="([^"]+)"', html))


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(ahead, "_SECONDS", 60)


@pytest.mark.parametrize(
    ("link", "screens", "changes"),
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
def test_a_screen_sent_ahead_is_the_one_that_its_link_draws(draw, link, screens, changes):
    sent, (page, _, query) = draw(link).ahead, link.partition("?")
    assert sum(isinstance(change, str) for change in sent) == screens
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


@pytest.mark.parametrize("show", SHOWS)
def test_one_event_further_is_the_page_that_reading_its_link_gives(show):
    chance = random.Random(3)
    links = [f"{link}&seen=9&panel=why" for link in islice(taps(opening(show, chance), chance), 9)]
    pairs = [*pairwise(links)]
    for example in SHOWS[show].examples[:1]:  # whose last event brings its label
        pairs.append((example.link.rpartition("-")[0], example.link))
    for links in pairs:
        before, after = (open_link(*split_link(link)) for link in links)
        assert one_further(before, after.whole.log[-1]) == after.page


@pytest.mark.parametrize("rest", ["at=2", "fix=3", "along=1", "on=roll", "real=log%3D4-6-1"])
def test_a_link_that_names_a_place_is_read_again(rest):
    assert one_further(open_link("go_big", Query(f"log=4-6&{rest}")), "1") is None


def test_a_crowd_is_many_busy_viewers_lately_and_is_answered_first(draw, monkeypatch):
    def pages_for(viewers):
        for viewer in viewers:
            with load.counted(str(viewer)):
                pass

    now = 0
    monkeypatch.setattr(load, "_drawn", deque())
    monkeypatch.setattr(load, "monotonic", lambda: now)
    monkeypatch.setattr(load, "thread_time", count(0, 0.02).__next__)
    pages_for([1, 2] * 50)
    assert draw("/go_big?prize=7001&log=4").ahead
    pages_for(range(20))
    page = draw("/go_big?prize=7002&log=4")
    assert "gs-pad" in page.screen and not page.ahead
    assert draw("/go_big?prize=7001&log=4").ahead  # made already, so it costs nothing
    now = 2
    assert draw("/go_big?prize=7002&log=4").ahead
