"""What a contestant, a writer and a teacher each came for."""

import re

import numpy as np
import pytest
from pytest import approx

from gameshow_core.shows import SHOWS
from pages.shows import views_of
from tests.stored import B

LONG_SHOT = "/lucky13?q=SSSSGGGGGGGGG&log=bet10-yS-yS-yS-yS-yG-nG-nG-yG-nG-offer29000"
# Small rules for each show, and another value for every setting.
SETTINGS = {
    "lucky13": ("mix=9-2-2&runs=50", "unsure=55 prizes=9-8-7-6-900 bonus=900000"),
    "go_big": ("board=5-9-H-7-8&sides=3&prize=40&runs=50", "prize=900 keep=no sides=2"),
    "higher_lower": (
        "calls=2&ranks=5&runs=50",
        "calls=3 jackpot=70 aces=high pairs=win swap=no ranks=6",
    ),
    "deal": ("cases=1-50-900-4000&rounds=1-1&banker=60-80", "banker=90-95"),
}
STUDIES = [
    (show, view, part)
    for show in SETTINGS
    for view, own in views_of(SHOWS[show]).own.items()
    for part in own.parts
]


def test_someone_with_a_debt_is_warned_off_the_long_shot_and_given_their_attitude(draw):
    target = draw(f"{LONG_SHOT}&utility=target&target=30000&panel=attitude")
    assert target.advised == ["refuse"]
    assert (
        "The offer of $29,000 misses the goal. But “Refuse” throws away $21,188 on average."
        in target.text
    )
    meant = {name: text for name, text in target.action("Clear a debt")["to"].items() if text}
    assert meant == {"utility": "debt", "debt": "30000"}
    assert re.search("<button[^>]*>Clear a debt<", target.screen + target.body["html"])
    debt = draw(f"{LONG_SHOT}&utility=debt&debt=30000")
    assert debt.advised == ["take"] and "throws away" not in debt.text
    for fair in (f"/lucky13?{B}&utility=target&target=50000", f"{LONG_SHOT}&utility=win"):
        assert "throws away" not in draw(fair).text
    assert "throws away" not in draw(f"{LONG_SHOT}&utility=target&target=30000&practice=1").text


@pytest.mark.parametrize(("show", "view", "part"), STUDIES)
def test_a_picture_states_a_setting_and_a_field_shows_it_only_if_it_counts(draw, show, view, part):
    small, others = SETTINGS[show]
    idle, link = (
        views_of(SHOWS[show]).own[view].parts[part].idle,
        f"/{show}?view={view}&part={part}",
    )
    usual = draw(f"{link}&{small}")
    has_picker = 'name="Attitude to risk"' in usual.html
    for other in (*others.split(), "utility=crra&risk=-2&wealth=3"):
        page, name = draw(f"{link}&{small}&{other}"), other.partition("=")[0]
        is_shown = has_picker if name == "utility" else name not in idle
        assert is_shown == (results(page) != results(usual)), other
        for before, after in zip(pictures(usual), pictures(page), strict=False):
            is_same = before["figure"]["data"] == after["figure"]["data"]
            assert is_same or before["note"] != after["note"], (other, before["title"])
            assert is_shown or before["note"] == after["note"], (other, before["title"])
    for each in pictures(usual):
        assert re.search("Berger|Timpe|Eclectic|dond.co.uk", each["note"])


def pictures(page):
    return [data for data in page.components if "figure" in data]


def results(page):
    return page.figures, re.findall(
        "<table.*?</table>|gs-finding.*?</p>", re.sub('href="[^"]*"', "", page.html)
    )


def test_figures_6_and_7_state_their_own_settings_and_no_others(draw):
    six = pictures(draw("/lucky13?view=models&expert=90&utility=crra"))[0]
    assert "(Figure 6)" in six["title"] and "an expert is right 90% of the time" in six["note"]
    assert not re.search("Unsure|caution|pay", six["note"])
    page = draw("/lucky13?view=models&part=priors&goal=win&utility=crra")
    assert "winning anything" in (seven := pictures(page)[0]["note"]) and "caution" not in seven
    assert page.sent["caption"]["settings"] == ""


def test_each_outline_has_a_key(draw):
    figure = draw("/lucky13?view=strategy&q=SSU&mix=3-8-2").figures[0]
    keyed = {trace["marker"]["color"] for trace in figure["data"] if "marker" in trace}
    outlines = {shape["line"]["color"] for shape in figure["layout"]["shapes"]}
    assert len(outlines) == 2 and outlines <= keyed


def test_utilities_opens_on_curves_whose_shapes_are_true(draw):
    page = draw("/utilities?compare=4&gamble_chance=25")
    lines = {trace["name"]: trace for trace in page.figures[0]["data"]}
    assert page.figures[0]["layout"]["xaxis"].get("type") is None
    for name, bend in (("Cautious", 1), ("Play the averages", 0), ("Thrill seeker", -1)):
        x, y = lines[name]["x"], lines[name]["y"]
        assert np.sign(round(np.interp(50_000, x, y) - 0.5, 9)) == bend
        dot = lines[f"{name}: certainty equivalent"]
        assert [np.interp(dot["x"][0], x, y), dot["y"][0]] == approx([0.25, 0.25], abs=1e-4)
    # 1 / (0.75 / 50,000 + 0.25 / 150,000) − 50,000
    assert (
        "(CRRA) u(x) = (50,000 + x) 1 − r / (1 − r), where r = 2 The gamble is worth $10,000"
        in page.text
    )
    assert "<sup>1 − r</sup>" in page.html and "They would pay $15,000 to be rid" in page.text
    usual = draw("/utilities").figures[0]
    assert "Thrill seeker" in [trace["name"] for trace in usual["data"]]
    assert {"$25k", "$50k"} < {each["text"] for each in usual["layout"]["annotations"]}
    assert draw("/utilities?axis=log").figures[0]["layout"]["xaxis"]["type"] == "log"


def test_why_reaches_every_option(draw):
    page = draw("/lucky13?q=SSSUUUUUUUUGG&panel=why&why=bet2")
    assert {int(n) for n in re.findall(r"Bet on (\d+)", page.text)} == set(range(1, 14))
    assert "<h3>Bet on 2 " in page.html


@pytest.mark.parametrize(
    "link", ["/go_big?view=strategy&part=payouts", "/go_big?view=strategy", "/learn?show=go_big"]
)
def test_go_big_compares_in_the_attitudes_own_terms(draw, link):
    finding = re.search('gs-finding">(.*?)</p>', draw(f"{link}&utility=win").html)[1]
    assert "reaches the goal 100% of the time" in finding and "averages $" not in finding


def test_the_attitude_stands_above_the_figures(draw):
    for link in ("/go_big?view=strategy", "/learn?show=go_big&part=cribs"):
        assert (
            re.search("Attitude to risk|gs-finding|gs-ladder", draw(link).in_order)[0]
            == "Attitude to risk"
        )


def test_the_season_says_which_way_they_err_and_opens_on_no_ties(draw):
    page = draw("/season")
    assert "558 of the 3,885 decisions were wrong. Dealing accounts for 551 of them." in page.text
    assert round(page.figures[0]["data"][0]["x"][0]) == 25_712
    assert re.search("<option selected[^>]*>Worst decisions", page.html)
    assert not re.search(r"−£\d+,\d+\.\d", page.text)


def test_a_season_in_which_nothing_mattered_says_so(draw):
    page = draw("/season?utility=win")
    assert "there is nothing to rank" in page.text and "Played perfectly" not in page.text


def test_a_shows_own_parts_stand_under_its_picker_with_a_way_to_its_rules(draw):
    assert "Only for" not in draw("/utilities").text
    page = draw("/utilities?part=table")
    found = re.findall('<h1>|name="Show"|Only for Lucky 13:|How Lucky 13 is played', page.in_order)
    assert [each[:4] for each in found] == ["<h1>", "name", "Only", "How "]


def test_an_attitudes_sum_has_its_sign(draw):
    assert "Advice for “Debt €30,000”" in draw("/go_big?utility=debt&debt=30000&currency=eur").text
