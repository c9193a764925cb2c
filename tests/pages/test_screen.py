"""Every caller gives a link the same screen, and no more of a game than its viewer may see."""

import json
import random
import re
from dataclasses import asdict
from html import unescape
from itertools import islice
from threading import Event, Thread
from urllib.parse import urlencode

import pytest

from gameshow_core import limits, review
from gameshow_core.compute import work
from gameshow_core.shows import SHOWS, read_link
from pages.site.serving import api
from tests.pages.served import Site
from tests.rooms.pub import Pub
from tests.stored import STORED, B
from tests.support import games


def sealed(log, show="go_big"):
    return f"/{show}?{urlencode(read_link(f'/{show}?log={log}').sealed_params())}"


MODES = [
    f"/lucky13?{B}&at=3&seen=5",
    f"/lucky13?{B}&fix=2",
    f"{sealed('4-6-1')}&at=1",
    "/go_big?log=4-6&along=1&picks=1_4_roll",
    "/go_big?log=4-1&real=log%3D4-6-1",
    "/go_big?log=4-6&sides=x",
    "/higher_lower?practice=5&log=7",
    "/deal?edition=uk&log=1-5-10-50-100-offer9001",
]


@pytest.fixture(scope="module")
def site():
    with Site() as client:
        yield client


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(api, "_AHEAD_SECONDS", 60)


def unseeded(screen):
    """A button for a new practice game has a new seed each time."""
    return re.sub(r"practice&quot;: &quot;\d+", "", json.dumps(screen))


def first_screen(html):
    return unseeded(html.split("<!--screen-->")[1])


@pytest.mark.parametrize("link", MODES)
def test_a_tap_a_run_and_the_first_html_give_one_screen(site, draw, link):
    tapped = site.whole_screen(link)
    assert unseeded(tapped) == unseeded(draw(link).sent)
    assert first_screen(site.get(link).text) == first_screen(tapped["body"]["html"])


@pytest.mark.parametrize("show", [*SHOWS, None])
def test_a_screen_sent_ahead_is_the_one_that_its_link_gives(site, show):
    if show:
        chance = random.Random(1)
        opening = games.opening(show, chance).replace("edition=us", "edition=uk")
        links = list(islice(games.taps(opening, chance), 6))
    else:
        links = [link for link in MODES if link.startswith("/go_big")]
    own = [first_screen(site.whole_screen(link)["body"]["html"]) for link in links]
    sent = site.ahead(links[len(links) // 2], *(link.partition("?")[2] for link in links))
    assert list(map(unseeded, sent)) == own


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (sealed("4-6-1-4-stop"), sealed("1-1-1-1-1-1-2")),
        ("/go_big?log=4-6-stop&at=1", "/go_big?log=4-1-1-1&at=1"),
        ("/go_big?log=4-6-stop&along=1&at=2", "/go_big?log=4-1-1-1&along=1&at=2"),
        ("/go_big?log=4-2&real=log%3D4-6-stop", "/go_big?log=4-2&real=log%3D4-1"),
    ],
)
def test_nothing_that_is_sent_tells_a_hidden_game_from_another(site, one, other):
    def sent(link):
        screen = site.screen(link)
        ahead = site.ahead(link, link.partition("?")[2])
        html = re.sub('"query":{.*?}|"respelled":".*?"|oembed[?][^"]*', "", site.get(link).text)
        reviewed = site.get("/api/review", params={"link": link}).json()
        return unseeded([screen | {"query": None}, ahead, html, reviewed])

    assert sent(one) == sent(other)


def test_what_a_pick_leads_to_ends_at_the_next_question(site):
    link = "/go_big?log=4-6-1-4-stop&along=1"
    (picked,) = site.ahead(link, "log=4-6-1-4-stop&along=1&picks=1_4_roll")
    assert "What would you do?" in picked and "$2,000 in the bank" in picked
    assert "3,150" not in picked and "$3,000" not in picked and "gs-key  best" not in picked


@pytest.mark.parametrize(
    "rest", ["panel=review", "share=here", "view=strategy", "v=2", "", "sides=99", "prize=5..."]
)
def test_streamlit_is_needed_only_for_what_it_alone_draws(site, rest):
    screen = site.screen(f"/go_big?log=4&{rest}")
    assert screen["has_more"] == rest.startswith(("panel", "share", "v"))
    assert ("gs-alert" in screen["bar"]) == rest.startswith(("v=", "sides", "prize"))


def test_what_was_too_slow_for_the_verdict_follows_it(site):
    work.forget()
    assert "Finding who should deal" in site.screen(MODES[-1])["body"]["html"]
    assert "Even the most cautious" in site.whole_screen(MODES[-1])["body"]["html"]


def spare_pads(site, link):
    return [pad["html"] for pad in site.screen(link)["body"]["spare_pads"]]


def events(html):
    return set(re.findall(r'data-event="([^"]+)"', html))


def test_spare_pads_hold_every_stages_keys_and_no_figures(site):
    before, after = spare_pads(site, "/lucky13?v=1")
    assert "bet11" in events(before) and {"yS", "nG", "take"} <= events(after)
    assert "$" not in before + after and "best" not in before + after
    assert not spare_pads(site, "/lucky13?q=SSSUUUUUUUUGG&practice=1")


@pytest.mark.parametrize(
    ("link", "theirs"),
    [("/lucky13?q=SSS", "bet11"), ("/higher_lower?log=7", "swap"), ("/go_big?log=4", "stop")],
)
def test_playing_along_has_keys_that_record_offline(site, link, theirs):
    pads = "".join(spare_pads(site, f"{link}&along=1"))
    assert theirs in events(pads)
    assert [each for each in ("pick", "best", "69.6k", "3,424", "to win") if each in pads] == []


@pytest.fixture
def held_queue(monkeypatch):
    """An earlier solve, which lasts as long as the test."""
    monkeypatch.setattr(api, "_FIRST_WAIT", 0.01)
    monkeypatch.setattr(api, "_REVIEW_WAIT", 0.01)
    begun, ended = Event(), Event()
    holder = Thread(target=lambda: work.solved(lambda: begun.set() or ended.wait(), heavy=True))
    holder.start()
    begun.wait()
    yield
    work.forget()
    ended.set()
    holder.join()


@pytest.mark.parametrize(
    ("link", "keys"),
    [
        ("/deal?edition=us&utility=crra&risk=0.31&log=5", {"5", "1000000", "take", "undo"}),
        ("/higher_lower?calls=12&suits=7&log=7", {"A", "swap", "lower", "undo"}),
        (f"/go_big?board={'-'.join(map(str, range(1, 20)))}&sides=12", {"12", "stop", "undo"}),
    ],
)
def test_keys_work_while_a_long_solve_is_awaited(site, held_queue, link, keys):
    screen = site.screen(link)
    html = screen["body"]["html"]
    assert not screen["is_whole"] and screen["body"]["is_under_way"]
    assert work.WAITING in html and keys <= events(html)
    assert site.ahead(link, link.partition("?")[2]) == [None]
    assert site.get("/api/review", params={"link": link}).status_code == 503
    assert site.screen("/go_big?log=4")["is_whole"]


def test_a_full_queue_is_named_in_every_view(site, draw, held_queue, monkeypatch):
    monkeypatch.setattr(limits, "QUEUED_SOLVES", 1)
    site.screen("/higher_lower?calls=12&suits=7")
    link = "/deal?edition=us&utility=crra&risk=0.32"
    assert "The server is busy" in site.screen(link)["body"]["html"]
    assert "The server is busy" in "".join(draw(f"{link}&view=strategy").alerts)


def test_a_crowd_is_answered_before_anyone_is_looked_ahead_for(site, monkeypatch):
    monkeypatch.setitem(api._under_way, "screens", api._CROWD)
    assert site.post("/api/ahead/go_big", content="log=4\nlog=4-6").status_code == 204


@pytest.mark.parametrize("link", [x.link for x in STORED if x.value and "at=" not in x.link])
def test_the_api_gives_the_review_that_the_command_prints(site, link):
    answer = site.get("/api/review", params={"link": f"https://example.org{link}"})
    assert answer.json() == json.loads(json.dumps(asdict(review(link))))
    assert answer.headers["access-control-allow-origin"] == "*"


def test_the_api_reviews_a_game_as_far_as_its_link_shows_it(site):
    answer = site.get("/api/review", params={"link": f"/lucky13?{B}&at=1"}).json()
    assert answer["steps"][-1]["value"] == pytest.approx(68_665.41, abs=0.01)
    assert answer["link"].endswith("log=bet11")


@pytest.mark.parametrize(
    "link", ["", "/x?log=4", "/go_big?log=4-9", "/go_big?v=2", "/go_big?sides=x", "/deal?" * 999]
)
def test_the_api_refuses_what_the_command_does_and_in_its_words(site, link):
    with pytest.raises(ValueError) as refusal:
        review(link)
    answer = site.get("/api/review", params={"link": link})
    assert (answer.status_code, answer.json()) == (400, {"error": str(refusal.value)})


@pytest.mark.parametrize("asking", ["along=1", "practice=1"])
def test_the_api_gives_no_figure_before_a_question_is_answered(site, asking):
    answer = site.get("/api/review", params={"link": f"/go_big?log=4&{asking}"})
    assert (answer.status_code, answer.json()) == (400, {"error": api.HIDDEN})


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b'{"key": 1}', b"[" * 10**5])
def test_a_letter_that_cannot_be_read_is_refused(site, body):
    assert "could not read" in site.post("/api/letter", content=body).json()["refusal"]


def test_a_request_past_its_limit_or_for_no_page_is_refused(site):
    assert site.post("/api/letter", content=b" " * (limits.LETTER_BYTES + 1)).status_code == 413
    assert site.get("/api/screen/nothing").status_code == 404


def test_a_rooms_first_html_holds_its_game_and_its_preview_none_of_it(site):
    pub = Pub("/go_big?v=1")
    pub.host("4-6")
    html = site.get(f"/?room={pub.id}&room-delay=0&log=1").text
    assert 'data-log="4-6"' in html and "<title>Watch together</title>" in html
    picture = unescape(re.search('og:image" content="(.*?)"', html)[1])
    assert pub.id not in picture and site.get(picture).content != site.get("/home.png").content
    newcomers = site.get(f"/?room={pub.id}").text
    assert "Is your picture behind" in newcomers and "4-6" not in newcomers


def test_the_bell_says_only_which_revision_there_is(site, monkeypatch):
    pub = Pub("/go_big?v=1")
    link = f"/?room={pub.id}&room-delay=0"
    with site.websocket_connect(f"/api/bell?{site.screen(link)['room']['bell']}") as bell:
        assert bell.receive_json() == site.screen(link)["room"]["revision"]
        pub.host("4")
        screen = site.screen(link)
        assert bell.receive_json() == screen["room"]["revision"]
        assert 'data-log="4"' in screen["body"]["html"]
        monkeypatch.setattr(limits, "ROOM_FOLLOWERS", 1)
        with site.websocket_connect(f"/api/bell?room={pub.id}") as another:
            assert "This room is full" in another.receive_json()["refusal"]
