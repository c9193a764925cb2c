"""Where the two attitudes and the drills for a profile show."""

from gameshow_core.play.drills import drill
from gameshow_core.play.picks import kind_of
from gameshow_core.shows import read_link
from tests.pages.conftest import Drawn
from tests.stored import GAME_3

MIX = "q=SSSUUUUUUUUGG"
LONG_SHOT = "picks “Bet on 13” here"


def test_the_offer_in_hand_is_one_tap_from_being_the_reference():
    page = Drawn(f"/deal?{GAME_3}&utility=loss&reference=9&panel=attitude")
    assert page.action("In hand: £33,000")["to"] == {"reference": "33000"}
    assert page.action("About average: £25,000")["to"] == {"reference": "25000"}


def test_the_long_shots_pick_shows_only_where_advice_does():
    for link in ("/lucky13?panel=why", "/lucky13?panel=attitude", "/utilities?show=lucky13"):
        assert LONG_SHOT in Drawn(f"{link}&{MIX}").text
        for hidden in ("along=1", "practice=1"):
            assert "uch a person picks “" not in Drawn(f"{link}&{MIX}&{hidden}").text


def test_the_weighting_is_drawn_beside_the_curves_and_its_parameter_is_checked():
    page = Drawn("/utilities?gamble_chance=25")
    assert len(page.figures) == 2 and "25% feels like 29.1%" in page.text
    assert page.action("Draw its curve")[0]["to"]["utility4"] == "loss"
    assert "long-shot must be a number from 0.3 to 1" in Drawn("/utilities?long-shot=2").alerts[0]


def test_a_drill_is_of_the_kind_that_the_profile_sent_the_viewer_for():
    start, kinds = read_link("/lucky13"), set()
    for kind in ("The bet", "Refusing the offer"):
        page = Drawn(f"/learn?show=lucky13&part=drills&drill=1&drill-on={kind}")
        [name] = (each["drill"]["name"] for each in page.components if "drill" in each)
        found = drill(start, int(name))
        kinds.add(kind_of(start.rules, found.obvious.best.event) == "The bet")
    assert kinds == {True, False}
