"""That both shows get all that a show gets, and that a hidden wager stays hidden."""

import re
from datetime import date
from html import unescape
from urllib.parse import urlencode

import pandas as pd
import pytest
from pytest import approx

from gameshow_core import review
from gameshow_core.play.drills import daily, drill
from gameshow_core.play.practice import next_deal
from gameshow_core.season import decisions, read_table, study
from gameshow_core.season.summary import Summary
from gameshow_core.shows import SHOWS, read_link
from tests.pages.conftest import Drawn
from tests.rooms.pub import SITE, Pub, Seen, words

CLOSE = "/jeopardy?scores=14800-11000-10400&seat=2"
REVEAL, OTHER = "nc-c4321-yb-b9876-na-a7654", "nc-c1234-nb-b6789-ya-a4567"
WHEEL = "/showdown?seat=2&log=60-stay-85-stay-30-90"


def unseeded(sent):
    """A button for a new practice game has new scores and a new seed each time."""
    return re.sub(r"(?<=&quot;fresh&quot;)[^>]*", "", str(sent))


def sealed(log):
    return f"/jeopardy?{urlencode(read_link(f'{CLOSE}&log={log}').sealed_params())}"


@pytest.mark.parametrize(
    "link",
    [
        sealed,
        lambda log: f"{sealed(log)}&at=1",
        lambda log: f"{CLOSE}&log={log}&along=1",
        lambda log: f"{sealed(log)}&along=1&picks=2__b500",
        lambda log: f"{sealed(log)}&along=1&picks=2__b500&at=1",
        lambda log: f"{sealed(log)}&as-embed=auto",
    ],
)
def test_nothing_that_is_sent_tells_one_hidden_wager_from_another(link):
    def sent(link):
        screen, ahead = SITE.screen(link), SITE.ahead(link, link.partition("?")[2])
        html = re.sub('"query":{.*?}|"respelled":".*?"|oembed[?][^"]*', "", SITE.get(link).text)
        reviewed = SITE.get("/api/review", params={"link": link}).json()
        return unseeded([screen | {"query": None}, ahead, html, reviewed])

    assert sent(link(REVEAL)) == sent(link(OTHER))


def test_playing_along_asks_for_the_wager_first_and_compares_it_once_theirs_is_shown():
    asked = Seen(f"{CLOSE}&log={REVEAL}&along=1")
    assert asked.is_asking and asked.log == "" and "%" not in asked.text
    early, late = (Seen(f"{sealed(REVEAL)}&along=1&picks=2__b500&at={at}") for at in (3, 4))
    assert "9,876" not in early.text and "has yet to choose" in early.text
    assert "They: Wager $9,876" in late.text
    assert Seen(f"{CLOSE}&log={REVEAL}&along=1&picks=2__b500&seat=2").log == REVEAL


def test_the_wheel_is_played_along_for_every_seat():
    first, second = (Seen(f"{WHEEL}&along=1&picks={picks}") for picks in ("", "1_60_spin"))
    assert (first.log, second.log) == ("60", "60-stay-85") and first.is_asking and second.is_asking
    assert "You gave up nothing" in Seen(f"{WHEEL}&along=1&picks=1_60_spin-2_85_stay").text


def test_practice_deals_nothing_before_the_wager_and_then_plays_the_rivals():
    def dealt(link, *log):
        while event := next_deal(read_link(f"{link}&log={'-'.join(log)}")):
            log += (event,)
        return log

    one, other = (Seen(f"{CLOSE}&practice={seed}").html for seed in (1, 2))
    assert unseeded(one) == unseeded(other) and dealt(f"{CLOSE}&practice=1") == ()
    small, large = (dealt(f"{CLOSE}&practice=1", wager) for wager in ("b0", "b11000"))
    assert small[1:] == large[1:] and len(small) == 6
    for seed in range(20):
        link = f"/showdown?seat=3&practice={seed}"
        found = review(f"{link}&log={'-'.join(dealt(link))}")
        assert found.options or found.payout is not None
        assert {step.grade for step in found.steps} <= {None, "best"}


def test_a_pub_types_its_wagers_and_sees_no_other_before():
    pub = Pub(CLOSE)
    ann, bob = pub.join("Ann"), pub.join("Bob")
    ann.tap("b0")
    pub.vote("c" * 32, "Cat", [("2_", "b777"), ("3_", "c5")])
    pub.host("nc", "nc-c4321")
    for seen in (bob.see(), pub.screen()):
        assert seen.is_asking and "4,321" not in str(seen.sent) and "4321" not in str(seen.sent)
    assert "Wager $4,321" in ann.see().text
    bob.tap("b11000")
    pub.host("nc-c4321-yb-b9876")
    assert pub.screen().points == {"Ann": 3, "Cat": 2, "Bob": 0, "Contestant": 0}
    assert "Wager $777 1" in pub.screen().part("side")


def test_a_rooms_votes_on_the_wheel_outlast_the_hosts_change_of_seat():
    pub = Pub("/showdown?utility=target")
    ann = pub.join("Ann")
    pub.host("60")
    ann.tap("spin")
    pub.game += "&seat=2"
    pub.host("60-stay-85")
    ann.tap("stay")
    pub.host("60-stay-85-stay")
    assert pub.screen().points == {"Ann": 6, "Contestant": 3}


@pytest.mark.parametrize("link", [WHEEL, f"{CLOSE}&log={REVEAL}", CLOSE])
def test_a_preview_has_the_verdict_and_a_picture_whatever_the_attitude(link):
    verdict = words(re.search('gs-headline">(.*?)<', Seen(link).html)[1])
    assert verdict in words(re.search('og:title" content="(.*?)"', SITE.get(link).text)[1])
    assert SITE.get(link.replace("?", ".png?")).content.startswith(b"\x89PNG")
    assert Seen(f"{link}&utility=target").text == Seen(link).text


def test_winning_does_not_become_the_viewers_attitude_in_other_shows():
    for page in ("/?show=showdown", "/learn?show=showdown"):
        assert "utility=win" not in Drawn(page).html
    assert "show=deal&amp;utility=crra" in Drawn("/learn?show=showdown&utility=crra").html
    assert review("/showdown?utility=money").link == "/showdown?v=1&utility=money"


@pytest.mark.parametrize(
    ("link", "cause", "kept"),
    [
        ("/showdown?log=70-stay-42", "not on the wheel", "70-stay-42"),
        (f"{CLOSE}&log=nc-c10401", "above C’s score", "nc-c10401"),
        ("/jeopardy?scores=900-x&log=ya", "number 2 is 'x'", "ya"),
    ],
)
def test_bad_input_is_named_and_the_game_kept(link, cause, kept):
    assert cause in Seen(link).text and Seen(link).log == kept


def test_a_season_is_in_chances_and_adds_up_with_rivals(monkeypatch):
    links = [WHEEL, "/showdown?log=70-stay-40-45-30-90", f"{CLOSE}&log={REVEAL}"]
    table = pd.DataFrame({"name": list("PQR"), "link": links})
    games = study(table).games
    for game, link in zip(games, links, strict=True):
        assert game.start + game.skill + game.luck + game.rivals == approx(review(link).payout)
    said = Summary.of(games[:2]).words()
    assert "won 50.0%" in said and "rivals gave" in said and "$" not in said
    monkeypatch.setattr("pages.site.season.sources.chosen_rows", lambda: read_table(table))
    page = Drawn("/season?source=file&utility=crra")
    assert said in page.text and "Luck Rivals Result" in page.text and "$" not in page.text
    made = decisions(table)
    assert made.seat.tolist() == [1, 2, 1, 3, 2, 1] and made.best.tolist()[::4] == ["spin", "b0"]


@pytest.mark.parametrize("show", ["showdown", "jeopardy"])
def test_drills_come_for_more_than_one_seat_and_with_more_than_one_answer(show):
    found = [drill(read_link(f"/{show}"), number) for number in range(6)]
    assert len({each.episode.seat for each in found}) > 1
    assert len({each.obvious.best.event for each in found}) > 1


def test_a_drill_takes_any_wager():
    found = daily(SHOWS["jeopardy"], day := date(2026, 1, 31))
    wager = found.episode.rules.wagers(found.episode.seat).event(137)
    page = Drawn(f"/learn?show=jeopardy&part=drills&drill={day}&drilled={found.key}_{wager}")
    assert "Wager $137:" in page.text


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (CLOSE, "A two-thirds game|The textbook’s $9,801 costs 12.1|A✓ B✗ C✓ 10.0% A"),
        (f"{CLOSE}&right=50-90", "B: bet $11,000, 46.2% to win|Right: 50%, 90%, 50%."),
        (f"{CLOSE}&panel=what if", "Very well: 90% $11,000 46.2%|assumptions, not measurements"),
        ("/jeopardy?scores=10000-7000&panel=unexploitable", "guarantees A 68.75% and B 31.25%"),
        (f"{CLOSE}&log={REVEAL}&panel=review", "B wins with $20,876|Rivals|C: Wager $4,321"),
        ("/showdown?log=20-stay-50&panel=why", "Second should spin again|29.5%|Second goes over"),
        ("/showdown?view=strategy", "45 50 45 45 50 50 45 50 55 55 50 55|exactly level"),
        ("/showdown?view=strategy&part=bonus", "Second, ahead: up to 55, not 50|30.858%"),
    ],
)
def test_a_page_says_what_the_core_found(link, said):
    text = Drawn(link).text
    assert [each for each in said.split("|") if each not in text] == []


def test_the_exact_shares_stand_beside_the_real_ones():
    exact, real = Drawn("/showdown?view=strategy&part=seats").figures[0]["data"]
    assert (exact["text"][0], real["text"][0]) == ("30.82%", "30.17%")


def test_no_field_edits_the_place_of_a_player_on_nothing():
    """The browser edits the link's own list only if it is as long as `of`."""
    html = unescape(Drawn("/jeopardy?scores=0-900-700&right=10-90-70&panel=rules").html)
    lists = set(re.findall(r'"name": "(scores|right)", "of": (\[.*?\])', html))
    assert lists == {("scores", '["900", "700"]'), ("right", '["90", "70"]')}
    assert {each.count("-") for each in re.findall('"right": "(.*?)"', html)} == {1}


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("/showdown?seat=2&practice=3&log=55-spin", "First: Spin again. Tap Play on."),
        ("/showdown?seat=2&log=70-stay-40-45-30-90", "There was nothing to decide; luck added"),
        ("/showdown?log=60-stay-40-45", "First is out."),
        (CLOSE, "A B C Best"),  # the legend
    ],
)
def test_the_first_screen_says(link, said):
    assert said in Seen(link).text


def test_each_seat_that_a_player_wagers_for_scores():
    pub = Pub(CLOSE)
    pub.vote("c" * 32, "Cat", [("2_", "b0"), ("3_", "c0")])
    pub.host("nc-c4321-yb-b9876")
    assert pub.screen().points["Cat"] == 6


def test_the_game_has_moved_on_only_once_the_followed_seats_wager_is_shown():
    pub = Pub(CLOSE)
    for log, has_moved in {"nc-c400": False, "nc-c400-yb-b0": True}.items():
        pub.host(log)
        seen = pub.see("along=1&room-delay=0")
        assert seen.is_asking and ("moved on" in seen.part("strip")) == has_moved
