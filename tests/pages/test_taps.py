"""A tap that is answered with no run. Its twin is the run."""

import json
import random
import re
from itertools import islice, pairwise
from urllib.parse import parse_qsl, urlencode

import pytest
from cachetools import TTLCache

from gameshow_core.compute import work
from gameshow_core.shows import SHOWS, read_link
from pages.site import ahead, load, taps
from pages.site.taps import Taps
from pages.widgets.host import written
from tests.pages.conftest import unpacked
from tests.support import games

SEALED = urlencode(read_link("/go_big?log=4-6-1").sealed_params())


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(ahead, "_SECONDS", 60)
    monkeypatch.setattr(taps, "_PATIENCE", 60)
    monkeypatch.setattr(ahead, "_shared", TTLCache(1, ttl=0))  # or the run would reuse the answer
    monkeypatch.setattr(load, "is_crowded", lambda viewer: False)


def answered(tapping, link):
    """All that is sent, in order; None if it takes a run."""
    sent = []
    last = tapping.answer(parse_qsl(link.partition("?")[2]), sent.append)
    parts = [each for parts in (*sent, last or {}) for each in parts.items()]
    return last and [json.loads(written(*part)) for part in parts]


def unseeded(components):
    return re.sub(r"practice&quot;: &quot;\d+", "", json.dumps(components))


def is_undo(change, link, before):
    """Whether it leads back to the link before, whose screen the browser has kept."""
    now, then = (each.partition("?")[2] for each in (link, before))
    changed = dict(parse_qsl(f"{now}&{change}", keep_blank_values=True))
    return {name: text for name, text in changed.items() if text} == dict(parse_qsl(then))


@pytest.mark.parametrize("show", SHOWS)
def test_a_game_with_second_thoughts_is_answered_as_a_run_draws_it(draw, show):
    chance, tapping = random.Random(1), Taps(show, "viewer")
    opening = games.opening(show, chance).replace("edition=us", "edition=uk")
    *links, last = islice(games.taps(opening, chance), 7)
    calm = re.sub(r"&?utility=\w+", "", last) + "&utility=cara"
    route = (*links, last, *links[-1:], calm, f"{last}-nonsense", f"{last}&fix=1", opening)
    for before, link in pairwise(("", *route)):
        latest = {data["script"]: data for data in answered(tapping, link)}
        shell, console, screens = (page := draw(link)).components
        assert unseeded([latest["shell"], latest["console"]]) == unseeded([shell, console])
        assert {**latest["ahead"], "deflated": ""} == {**screens, "deflated": ""}
        sent = unpacked(latest["ahead"])
        drawn = [
            each
            for each in page.ahead.items()
            if each[0] in sent or not is_undo(each[0], link, before)
        ]
        assert unseeded(list(sent.items())) == unseeded(drawn)


@pytest.mark.parametrize("rest", ["log=4-6-1&at=1", SEALED, "log=4-6&along=1&at=1"])
def test_a_game_that_was_seen_whole_does_not_show_through_a_view_that_hides_it(draw, rest):
    tapping = Taps("go_big", "viewer")
    assert answered(tapping, "?log=4-6-1")
    assert unseeded(answered(tapping, f"?{rest}")) == unseeded(draw(f"/go_big?{rest}").components)


@pytest.mark.parametrize(
    "rest",
    ["panel=review", "share=here", "view=strategy", "sides=99", "v=2", "room=abc", "prize=5..."],
)
def test_a_page_with_more_than_the_live_view_takes_a_run(rest):
    sent = []
    assert Taps("go_big", "viewer").answer(parse_qsl(f"log=4&{rest}"), sent.append) is None
    assert not sent


def test_what_was_too_slow_for_the_verdict_follows_it():
    work.forget()
    sent = answered(Taps("deal", "viewer"), "?edition=uk&log=1-5-10-50-100-offer9001")
    first, second = (data["html"] for data in sent if data["script"] == "console")
    assert "Finding who should deal" in first and "Even the most cautious" in second
