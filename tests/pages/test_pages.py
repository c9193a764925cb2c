import re
from urllib.parse import urlencode

import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from streamlit.testing.v1 import AppTest

from gameshow_core.lucky13.examples import EXAMPLES
from gameshow_core.shows import read_link
from pages.site.share import reach_warning, site_root
from tests.mangled import MARKUP, mangled_links
from tests.pages.sharing import ASKED, figures, share
from tests.stored import STORED, B
from tests.support import ROOT
from tests.views import VIEWS

SIMULATED = "Games marked as simulated were dealt by the app. Nobody played them on air."


def figures_that_share_a_column(html):
    """In the download of a table: cells that hold several, with no word of how to part them."""
    cells = re.findall(
        r"<(?:td|th scope=.row.)>(.*?)</t[dh]>", re.sub("data-csv.*?</table>", "", html)
    )
    texts = (re.sub("<[^>]*>", " ", cell) for cell in cells if "data-columns" not in cell)
    several = r"[\W\s]*\d[\d,.]*+(?:(?:[\W\s]|to|of|or)+\d[\d,.]*+)+[\W\s]*(?:best)?\s*"
    return [text for text in texts if re.fullmatch(several, text)]


@pytest.mark.parametrize("link", VIEWS)
def test_every_view_draws_valid_figures_and_a_friend_sees_the_same(draw, link):
    page = draw(link)
    assert page.alerts == [SIMULATED] * ("source=simulated" in link)
    for figure in page.figures:
        assert len(go.Figure(figure).data) == len(figure["data"])
    assert figures_that_share_a_column(page.html) == []
    if not ASKED.search(link):
        assert figures(draw(share(draw, link))) == figures(page)


@pytest.mark.parametrize(
    "extreme",
    [
        "utility=win&prizes=0-0-0-0-0&bonus=0&unsure=0&jackpot=0&prize=0&board=H&calls=1&ranks=2",
        "utility=custom&unsure=100&calls=2&ranks=2&suits=2&pairs=win&board=0-5&sides=12&runs=1",
        "utility=cara&tolerance=1&swap=no&aces=high&board=7-H-H-9&keep=no&mix=0-13-0&compare=4",
    ],
)
@pytest.mark.parametrize("link", [link for link in VIEWS if "part=" in link or "view=" in link])
def test_every_study_stands_extreme_rules(draw, link, extreme):
    if link.startswith("/learn?show=deal"):  # the other studies of Deal or No Deal have all 22
        link += "&cases=0-0-0.01-1-750-750-250000-1000000000&rounds=3-2-1&banker=0-40_90-100_400"
    assert draw(f"{link}&{extreme}").alerts == []


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored.link)
def test_stored_links_show_their_values(draw, stored):
    assert stored.on_page in draw(stored.link).text


@settings(max_examples=4 * settings().max_examples)
@given(link=mangled_links(VIEWS))
def test_a_mangled_link_draws_a_page_and_none_of_it_is_markup(draw, link):
    page = draw(link)
    assert len(page.html) > len(page.sent["bar"].partition("gs-problems")[0])
    assert "<img src=x" not in page.html and not page.app.markdown


def test_the_entry_script_also_runs_as_a_plain_script():
    app = AppTest.from_file(ROOT / "app.py", default_timeout=60).run()
    assert not app.exception and "Follow live" in "".join(h.proto.body for h in app.get("html"))


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("-y4", "Event 12, Question 4 right: question 4 is revealed twice"),
        (f"-{MARKUP}", "Event 12, '<img src=x"),
        ("&unsure=120", "unsure must be a number from 0 to 100, not '120'"),
        ("&q=SSSUUUUUUUUGGS", "14th rating"),
    ],
)
def test_bad_input_is_named_and_the_game_so_far_stays(draw, ending, message):
    page = draw(f"/lucky13?{B}{ending}")
    assert message in page.text and "Offer of $40,000" in page.text
    assert page.figures[0]["data"][0]["y"][-1] == 85_156.25


def test_a_newer_link_is_refused_whole(draw):
    page = draw(f"/lucky13?v=2&{B}")
    assert "v=2 is a newer link format" in page.alerts[0] and not page.figures


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_the_case_studies_say_that_they_are_reconstructed(draw, example):
    assert "reconstructed" in draw(f"{example.link}&at=3").text
    assert example.known in draw(f"{example.link}&panel=ratings").text


def test_looking_back_gives_nothing_later_away(draw):
    page = draw(f"/lucky13?{B}&at=3&panel=review")
    assert "40,000" not in page.text and "40000" not in str(page.figures)


@pytest.mark.parametrize(
    ("link", "secrets"),
    [
        ("/lucky13?q=SSSUUUUUUUUGG", ["69,616", "69.6k", "69615", "27% of", "Bet on 10"]),
        ("/higher_lower?log=7-swap-K-lower-3-higher-J", ["18.3", "91.5", "79%", "38 of"]),
        ("/go_big?log=4-6-1-4", ["5,208", "5208", "1,208"]),
    ],
)
def test_practice_hides_what_would_give_the_choice_away(draw, link, secrets):
    live, quiz = (draw(f"{link}&panel=review&share=here{mode}") for mode in ("", "&practice=1"))
    for secret in secrets:
        assert secret in live.html + str(live.components)
        assert secret not in quiz.html + str(quiz.components)
    assert live.advised and not quiz.advised and "simulated" in quiz.text


@pytest.mark.parametrize(
    ("game", "picks", "secrets"),
    [
        ("/lucky13?q=SSSUUUUUUUUGG", "", ["69,616", "69.6k", "27% of", "Bet on 10 "]),
        (f"/lucky13?{B}", "1__bet11", ["85,156", "85156", "$77.3k", "78.1%"]),
        ("/higher_lower?log=7-swap-K", "1_7_swap", ["% to win", "94%"]),
        ("/go_big?log=4-6", "1_4_roll", ["5,150", "3,150", "Go Big from here"]),
    ],
)
def test_playing_along_hides_every_figure_until_the_viewer_picks(draw, game, picks, secrets):
    live, along = (draw(f"{game}&panel=why{more}") for more in ("", f"&along=1&picks={picks}"))
    assert [each for each in secrets if each in live.html + str(live.components)] == secrets
    assert [each for each in secrets if each in along.html + str(along.components)] == []
    assert "What would you do?" in along.text and live.advised and not along.advised


def test_a_game_is_cut_at_the_first_decision_that_the_viewer_has_not_answered(draw):
    page = draw("/higher_lower?log=7-higher-K-lower-3&along=1&picks=1_7_swap")
    assert 'data-log="7-keep"' in page.html and "King" not in page.text
    assert "4 later events recorded" in page.text
    stepping = draw("/higher_lower?log=7-higher-K-lower-3&along=1&picks=1_7_swap&at=2")
    assert "You: Swap. They: Keep. Best: Swap." in stepping.text
    assert stepping.action("Share")["to"] == {"share": "along"}


def test_nothing_on_a_sealed_games_page_tells_it_from_another(draw):
    def drawn(log):
        params = read_link(f"/go_big?log={log}").sealed_params()
        page = draw(f"/go_big?{urlencode(params)}&panel=review")
        html = re.sub(r"practice&quot;: &quot;\d+", "", page.html)
        return len(params["sealed"]), html, page.figures

    assert drawn("4-6-1-4-stop") == drawn("1-1-1-1-1-1-2")


def test_the_working_is_in_a_viewers_words(draw):
    assert "Also in 10-12: needs 1 or 3 more of these 4" in draw(f"/lucky13?{B}&panel=why").text
    assert "One of the 3 wrong cards: out" in draw("/higher_lower?log=7-swap-K&panel=why").text
    assert "Your dislike of risk" in draw("/go_big?log=4&utility=crra&panel=why").text


def test_what_is_shown_is_the_game_meant(draw):
    assert "Keeping (mistake)" in draw("/higher_lower?log=6-higher").text
    assert "Go Big from here 3.2%" in draw("/go_big?log=4-6-1-4-3").text
    assert set(re.findall("[£$]", draw("/utilities?show=higher_lower&log=7&part=bets").text)) == {
        "$"
    }
    assert "Bet on 12" in draw("/lucky13?q=SSSSSSSSSSUUG&view=models&part=priors").text
    live, quiz = (draw(f"/go_big?log=4-6-1-4-stop&at=4&fix=4{m}") for m in ("", "&practice=1"))
    assert "Expected winnings" in live.text and "Expected winnings" not in quiz.text
    assert "two Unsure wrong" not in draw(f"{EXAMPLES[0].link}&at=0&panel=ratings").text
    wins, losses, _ = draw("/go_big?view=strategy&part=paths").figures
    assert wins["data"] != losses["data"]


@pytest.mark.parametrize(
    ("link", "kept", "left_out"),
    [
        ("/go_big?log=4-1&real=log%3D4-6&share=here", ["(a what-if)", "real="], []),
        ("/go_big?log=4-1&real=log%3D4-6&share=start", ["(a what-if)", "real="], ["log"]),
        ("/go_big?log=4&practice=3&share=start", ["simulated", "practice=3"], ["log"]),
        ("/?show=go_big&log=4&utility=win&share=here", ["utility=win"], ["go_big"]),
    ],
)
def test_a_shared_link_keeps_its_label_and_no_more(draw, link, kept, left_out):
    shared = next(data for data in draw(link).components if data["script"] == "share")
    words = f"{shared['line']} {shared['link']}"
    assert all(each in words for each in kept) and not any(each in words for each in left_out)


def test_practice_grades_the_choice(draw):
    page = draw("/higher_lower?practice=1&log=7-swap-K-higher")
    assert "Higher: blunder" in page.text and "Better: Lower" in page.text


@pytest.mark.parametrize(
    ("link", "options"),
    [
        ("/higher_lower?log=7", ["swap", "keep"]),
        ("/higher_lower?log=7-keep", ["lower", "higher"]),
        ("/go_big?log=4", ["stop", "roll"]),
        ("/lucky13?q=SSSUUUUUUUUGG", [f"bet{number}" for number in range(1, 14)]),
    ],
)
def test_practice_has_its_keys_in_the_live_order_and_labels_its_chart(draw, link, options):
    live, quiz = draw(link), draw(f"{link}&practice=1")
    for page in (live, quiz):
        events = re.findall('data-event="(.*?)"', page.html)
        assert [event for event in events if event in options] == options
    assert "simulated" in quiz.body["chart"]["title"]


@pytest.mark.parametrize(
    ("link", "missed"),
    [
        ("/higher_lower?log=7-higher-K-3-higher", True),
        ("/higher_lower?log=7-higher-lower", True),
        ("/lucky13?log=yG", True),
        ("/higher_lower?suits=1&log=7-higher-7", False),
        ("/lucky13?log=bet7-take", False),
        ("/go_big?log=4-7", False),
        ("/go_big?log=4-stop-1", False),
    ],
)
def test_an_event_out_of_turn_offers_to_add_the_missed_one(draw, link, missed):
    page = draw(link)
    assert ("Missed one?" in page.text) == missed
    assert not page.advised


def test_a_late_viewers_bet_gets_no_grade(draw):
    page = draw("/lucky13?q=UUU&log=bet11-yG&panel=review")
    assert "10 unrated answers" in page.text and "gs-badge blunder" not in page.html
    assert "gs-badge blunder" in draw("/lucky13?q=UUUGGGGGGGGGG&log=bet11-yG").html


def test_an_implied_decision_carries_its_own_grade(draw):
    page = draw(f"/lucky13?{B}0-offer40000")
    assert "Offer of $40,000 $85,156 Edit Refuse (implied) blunder" in page.text


def test_a_heatmaps_legend_spans_its_colours_evenly(draw):
    (trace,) = draw("/lucky13?view=strategy&colour=expected").figures[0]["data"]
    legend = trace["colorbar"]
    assert (legend["ticktext"][0], legend["ticktext"][-1]) == ("$16.6k", "$1M")
    assert legend["tickvals"] == [0, 1, 2, 3, 4]
    assert (trace["z"][0][0], trace["z"][0][13]) == (0, 4)


def test_an_attitude_names_its_wealth_where_the_page_has_another(draw):
    assert "Cautious, wealth 50,000 Refuse" in draw("/utilities?part=offer&savings=1000").text
    assert "Cautious Refuse" in draw("/utilities?part=offer").text


def test_aces_high_changes_the_pad_and_the_odds(draw):
    page = draw("/higher_lower?aces=high&log=A-lower-10-lower-8")
    assert page.html.index('data-event="K"') < page.html.index('data-event="A"')
    assert "Lower 24 of 49" in page.text and "Higher 22 of 49" in page.text


def test_weights_are_normalised_with_a_note(draw):
    assert "add up to 1.01" in draw("/lucky13?view=models&part=average").text


@pytest.mark.parametrize(
    ("address", "root"),
    [
        ("https://example.org/shows/lucky13", "https://example.org/shows/"),
        ("https://example.org/shows", "https://example.org/shows/"),
        ("https://name.streamlit.app/~/+/go_big", "https://name.streamlit.app/"),
        ("http://season", "http://season/"),
    ],
)
def test_the_sites_root(address, root):
    assert site_root(address) == root


def test_an_address_that_others_cannot_open_says_so():
    for host in ("localhost:8501", "127.0.0.1", "[::1]", "0.0.0.0"):
        assert "--address 0.0.0.0" in reach_warning(f"http://{host}/")
    assert "your own network" in reach_warning("http://192.168.1.7:8501/")
    assert reach_warning("https://example.org/") is None
