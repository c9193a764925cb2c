"""Where the two attitudes and the drills for a profile show."""

from types import SimpleNamespace

import pytest
import streamlit as st

from gameshow_core.play.drills import drill
from gameshow_core.play.picks import kind_of
from gameshow_core.shows import read_link
from pages.site.utilities import profile
from tests.pages.conftest import Drawn
from tests.people.players import DEAL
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


def profile_of(answers, attitude=""):
    """Of a coin toss for 250,000 or 1, with each offer's answer."""
    game = f"{DEAL}&log=100-1000-5000-20000-50000-100000-offer"
    picks = [[f"{game}{offer}", event] for offer, event in answers.items()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(profile, "mount", lambda *_, **__: None)
        patch.setattr(
            profile,
            "st",
            SimpleNamespace(
                container=st.container, session_state={"profile": {"kept": {"picks": picks}}}
            ),
        )
        return Drawn(f"/utilities?part=own{attitude}")


OFFERS = range(20_000, 120_000, 8_000)


def test_a_profile_says_when_the_drills_judge_for_another_attitude():
    cautious = {offer: "take" if offer > 45_000 else "refuse" for offer in OFFERS}
    page = profile_of(cautious)
    assert "drills judge for “Cautious” instead" in page.text and len(page.figures) == 1
    page = profile_of(cautious, "&utility=crra&risk=0.5")
    assert "Too timid" in page.text and "drills judge" not in page.text


def test_no_interval_is_drawn_for_picks_that_no_caution_explains():
    page = profile_of({offer: ("take", "refuse")[n % 2] for n, offer in enumerate(OFFERS)})
    assert "much better than chance" in page.text and not page.figures


def test_the_mixes_finding_counts_what_its_charts_colour():
    page = Drawn("/utilities?part=people")
    for figure in page.figures:
        both, safest, richest, neither = (
            sum(row.count(kind) for row in figure["data"][0]["z"]) for kind in range(4)
        )
        said = f"chance in {both + safest}, for the most money in {both + richest}, and for neither"
        assert f"{said} in {neither or 'none'}." in page.text
    assert len(page.figures) == 2 and "Hates to lose $25,000" in page.text
