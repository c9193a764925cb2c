"""What the views say, drawn with no browser."""

import json
import re
from html import unescape
from math import inf

import pytest

from gameshow_core.compute import work
from gameshow_core.deal import SHOW
from gameshow_core.deal.real.games import GAMES
from gameshow_core.text.query import Query
from pages.shows.deal.verdict import flip_words
from tests.pages.conftest import Drawn
from tests.pages.served import Site
from tests.stored import GAME_3


@pytest.mark.parametrize(
    ("risk", "words"),
    [
        (inf, "Even the most cautious should say No Deal"),
        (-2, "Even a thrill seeker"),
        (-1e-7, "“Play the averages” (from caution 0)"),
        (1.0000004, "“A little careful” (from caution 1)"),
        (1.0904, "“Cautious” (from caution 1.09)"),
        (7.2, "more than very cautious (caution 7.2)"),
    ],
)
def test_the_flip_names_the_boldest_attitude_that_deals(risk, words):
    assert words in flip_words(risk)


def test_a_late_viewer_gets_the_verdict_first_and_then_the_whole_chart():
    work.forget()
    site, link = Site(), f"{GAMES[2].link}&utility=crra&risk=2&at=16"
    first, last = drawn = site.screen(link)["body"], site.whole_screen(link)["body"]
    assert "No Deal: £13,609 better" in first["html"] and "Finding who" in first["html"]
    assert "Even the most cautious" in last["html"]
    assert [each["chart"]["figure"]["data"][0]["x"][0] for each in drawn] == [4, 0]


def test_practice_hides_the_value_of_playing_on():
    live, quiz = (Drawn(f"/deal?utility=crra&risk=2&{GAME_3}{x}") for x in ("", "&practice=1"))
    for secret in ("24,442", "8,558", "1.09"):
        assert secret in live.html and secret not in quiz.html
    assert "Given up" in str(quiz.figures[0])


def test_a_real_game_is_listed_and_opened_without_its_ending():
    listed = Drawn("/deal?view=games&sort=won")
    link = unescape(re.search(r'href="\.(/deal\?[^"]*sealed=[^"]*)"', listed.html)[1])
    opened = Drawn(link)
    assert "£250,000" not in listed.text and "Offer of" not in opened.text
    assert "5 to open" in opened.text and "dond.co.uk" in opened.text
    assert "Won £250,000" in Drawn(f"{link}&at=200").text


@pytest.mark.parametrize("rules", ["", "cases=0-0&rounds=0&banker=5", "rounds=2-3&banker=1-2_3"])
def test_every_key_of_the_rules_leads_to_rules_that_can_be_used(rules):
    page = Drawn(f"/deal?panel=rules&{rules}")
    actions = [unescape(each) for each in re.findall('data-action="([^"]*)"', page.html)]
    changes = [json.loads(each)["to"] for each in actions if '"rounds"' in each]
    assert len(changes) > 26
    for to in changes:
        assert not SHOW.read(Query({name: text or "" for name, text in to.items()})).problems


@pytest.mark.parametrize("part", ["", "view=strategy", "view=strategy&part=payouts"])
@pytest.mark.parametrize(
    "game",
    [
        "cases=0-0&rounds=0&banker=5&log=offer0",
        "cases=0-1-1-1000000000&rounds=1-1&banker=0-1000&utility=win&log=1",
        "cases=1001-1002-1003&rounds=1&banker=100&utility=cara&tolerance=1&log=1001-offer5-take",
    ],
)
def test_odd_boards_draw(game, part):
    assert Drawn(f"/deal?{game}&{part}").alerts == []


def test_the_least_offer_shown_is_a_deal():
    call = "/deal?cases=1-100-1000-10000&rounds=1-1&banker=50-50&log=100"  # the mean is 3,667
    assert "deal from £3,667" in Drawn(call).text
    call = call.replace("cases=1-", "cases=2-")  # and now 3,667.33
    assert "deal from £3,668" in Drawn(call).text
    assert "No Deal: £0.33 better" in Drawn(f"{call}-offer3667").text


def test_one_share_for_all_rounds_is_said_once():
    page = Drawn("/deal?cases=1-10-100-1000&rounds=1-1&banker=50-50&view=strategy")
    assert "deals for about 100% of the average in any round to come." in page.text
