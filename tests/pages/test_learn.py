"""Home, the lessons, and the paper's index."""

import re
from html import unescape

import pytest

from gameshow_core.crib_sheet import sheet
from gameshow_core.shows import read_link
from pages.shows.lucky13.learn.paper import INDEX

# Something that the paper prints there, or its exact value.
IN_THE_PAPER = {
    "Table 1": "10-12 $100,000",
    "Table 2": "7-9 $25,000 45.39% $11,346",
    "Table 3": "10-12 $100,000 17.09% $17,090",
    "Table 4": "3 8 (7-9) 10 (10-12)",
    "Table 5": "13 $1,000,000 28.12% $281,250",
    "Table 7": "Celebrities 0.12",
    "Figure 5": "Bet on 10",
    "Section 8": "96% of them have one of the 16 mixes",
    "Table 8": "(0, 0) 9/0/4",
    "Table 9": "11 or 12 11.077 11.667",
}
# Sure/Unsure/Guess, then the number for the chance of winning and for expected winnings.
TABLE_6 = """0/0/13 7 7, 0/1/12 7 7, 1/1/11 7 7, 3/8/2 10 10, 5/6/2 11 11, 5/7/1 11 11,
5/8/0 11 13, 6/5/2 11 11, 6/6/1 11 13, 6/7/0 11 13, 7/0/6 10 10, 7/1/5 10 10, 7/2/4 11 11,
7/3/3 11 11, 7/4/2 11 11, 7/5/1 11 13, 7/6/0 12 13, 8/2/3 11 11, 8/3/2 11 13, 9/4/0 12 13,
10/3/0 12 13, 10/2/1 12 13, 11/1/1 12 13, 12/1/0 13 13"""


def link_of(page, words):
    return unescape(re.findall(rf'href="\.([^"]*)"[^>]*>{words}<', page.html)[-1])


def test_the_index_has_every_table_and_figure():
    assert {f"{kind} {n}" for kind in ("Table", "Figure") for n in range(1, 10)} - set(INDEX) == {
        "Figure 2",
        "Figure 3",
    } and "Figures 2 and 3" in INDEX


@pytest.mark.parametrize("name", INDEX)
def test_the_index_lands_on_what_the_paper_prints_under_its_name(draw, name):
    page = draw(INDEX[name][1])
    labels = re.findall(r"[(“]((?:Table|Figures?)\s\d(?: and \d)?)[)”]|(Section 8)", page.in_order)
    assert "".join(labels[0]).replace("\xa0", " ") == name
    drawn = [trace["name"] for figure in page.figures for trace in figure["data"]]
    assert name not in IN_THE_PAPER or IN_THE_PAPER[name] in (
        drawn if "Figure" in name else page.text
    )


def test_table_6_row_by_row(draw):
    table = draw(INDEX["Table 6"][1]).text.partition("(Table 6)")[2]
    cell = r"(\d+)(?: \(\S+\))?(?:, tied with (\d+))?"
    rows = re.findall(rf"(\d+/\d+/\d+) {cell}(?:-\d+, which pays less)? {cell}", table)
    for row, printed in zip(rows, TABLE_6.split(","), strict=True):
        mix, win, money = printed.split()
        assert row[0] == mix and win in row[1:3] and money in row[3:]


@pytest.mark.parametrize(
    ("link", "figure"),
    [
        ("show=lucky13&utility=crra&risk=2", "Refuse $57,348"),
        ("show=higher_lower&calls=5&pairs=win", "wins 27.8% of games"),
        ("show=go_big&prize=56000", "averages $11,658, against $11,428 for never"),
        ("show=deal&edition=itv", "wins £12,917 on average"),
    ],
)
def test_a_lesson_follows_the_link_and_links_its_source(draw, link, figure):
    page = draw(f"/learn?{link}")
    assert figure in page.text and 'href="https://' in page.html


def test_another_show_keeps_the_attitude_and_none_of_the_game(draw):
    page = draw("/learn?show=go_big&prize=56000&log=4-6&utility=win")
    assert "learn?v=1&show=lucky13&utility=win&part=how" in str(page.action("Lucky 13"))


def test_homes_example_opens_on_the_decision_that_it_shows(draw):
    home = draw("/")
    assert "Offer of $40,000. What would you do? Refuse $85,156" in home.text
    assert "playing on is worth $85,156" in draw(link_of(home, "See this game live")).text


def test_home_leads_to_the_real_questions_and_the_daily_drill(draw):
    home = draw("/?utility=win")
    links = [unescape(each) for each in re.findall(r'href="\.([^"]*)"', home.html)]
    for part in ("practice", "drills"):
        assert f"/learn?v=1&show=lucky13&utility=win&part={part}" in links


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (
            "/lucky13?view=strategy&utility=win",
            "Best bet: To win anything (Figure 8) Each cell is the number to bet on",
        ),
        ("/lucky13?view=models&part=simulation", "For 10 Sure, 2 Unsure and 1 Guess."),
        ("/go_big?view=strategy&part=paths&first=3", "Nobody stops, and the first roll is 3."),
    ],
)
def test_a_charts_download_says_what_the_page_around_it_does(draw, link, words):
    first = next(data for data in draw(link).components if "figure" in data)
    assert words in f"{first['title']} {first['note']}"


def test_a_printed_crib_has_the_bets_the_offers_and_the_rules(draw):
    html = draw("/learn?show=lucky13&part=cribs&unsure=60").html
    card = re.search("gs-crib-card.*?</article>", html)[0]
    for words in (
        "bet on 10",
        "Up to ½ outside it",
        "0.4 for each",
        "right 60% of the time",
    ):
        assert words in card


def test_a_crib_shows_one_rung_past_the_one_to_learn(draw):
    found, page = sheet(read_link("/go_big")), draw("/learn?show=go_big&part=cribs")
    assert page.html.count("gs-crib-card") == found.pick + 2 < len(found.cribs)


def test_utilities_draws_the_game_being_followed_or_a_labelled_example(draw):
    followed = draw("/utilities?show=go_big&log=4-6-1-4&compare=2&part=game")
    assert "Your game" in followed.text and "Space 15, bank $4,000 Stop Roll on" in followed.text
    assert followed.figures[0]["data"][0]["y"][-1] == pytest.approx(5_208.33, abs=0.005)
    units = [each["layout"]["yaxis"]["title"]["text"] for each in followed.figures]
    assert units == ["Worth as a sure amount", "Chance of the goal"]
    assert "(simulated)" in draw("/utilities?show=go_big&part=game").text
    assert "Event 2" in draw("/utilities?show=go_big&log=4-9&part=game").text
