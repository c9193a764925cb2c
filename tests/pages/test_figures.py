"""A figure or a form is the same wherever it is shown."""

import csv
import re

import pytest

from gameshow_core.cli import main
from tests.stored import B
from tests.support.figures import figure


def test_a_range_that_is_as_likely_as_the_best_is_a_tie_with_no_lead(draw):
    page = draw("/lucky13?view=strategy&colour=margin&utility=win")
    chart = next(data for data in page.components if "figure" in data)
    rows = csv.DictReader(chart["csv"].splitlines())
    leads = {(int(row["sure"]), int(row["unsure"])): float(row["margin"]) for row in rows}
    marks = chart["figure"]["data"][0]["text"]
    assert [leads[sure, 0] for sure in (0, 6, 12, 11)] == [0, 0, 0, 0.5]
    assert [marks[0][sure] for sure in (0, 6, 12, 11)] == ["7*", "10*", "13*", "12"]
    assert all((lead == 0) == ("*" in marks[y][x]) for (x, y), lead in leads.items())
    assert "12/0/1: bet on 13, tied with 10-12, which pays less" in chart["html"]


@pytest.mark.parametrize(
    ("show", "pages"),
    [
        ("deal", "how cribs drills"),
        ("go_big", "how cribs drills"),
        ("higher_lower", "how cribs drills"),
        ("lucky13", "how practice"),
    ],
)
def test_every_page_has_the_rules_form_of_the_live_view(draw, show, pages):
    def form(page):
        rows = (data["html"] for data in page.components if data["script"] == "fields")
        return [html for html in rows if "Attitude" not in html]

    rules = {"deal": "cases=1-10-100-1000&rounds=1-1&banker=50-50", "higher_lower": "calls=2"}
    query = rules.get(show, "v=1")
    live = form(draw(f"/{show}?{query}&panel=rules"))
    assert "Currency" in live[0]
    for part in pages.split():
        learn = form(draw(f"/learn?show={show}&part={part}&{query}", drawer="rules"))
        assert learn[-len(live) :] == live, part


def test_another_edition_in_learn_comes_with_its_own_amounts(draw):
    page = draw("/learn?show=deal&part=cribs&cases=1-10-100&rounds=1&banker=50", drawer="rules")
    (edition,) = re.findall(r"<option[^>]*>(US[^<]*)<", page.html)
    assert page.action(edition)["to"] == {
        "edition": "us",
        **dict.fromkeys(("cases", "rounds", "banker")),
    }


def figures(page):
    found = re.search(r"At the start (\S+) Decisions (\S+) Luck (\S+) \w+ (\S+)", page.text)
    return found.groups()


def test_every_game_under_the_same_rules_starts_from_the_same_figure(draw):
    logs = ("4-stop", "4-6-stop", "4-6-1-4-stop", "1-1-2-6-5", "1-stop", "2-1")
    shown = [figures(draw(f"/go_big?log={log}&panel=review")) for log in logs]
    assert {start for start, *_ in shown} == {"$3,103"}
    for each in shown:
        *parts, result = map(figure, each)
        assert sum(parts) == result


def test_a_verdict_its_review_and_its_season_agree_to_the_dollar(draw, tmp_path, capsys):
    assert "$69,616" in draw("/lucky13?q=SSSUUUUUUUUGG").text
    game = f"/lucky13?{B}-take"
    start, decisions, luck, _ = figures(page := draw(f"{game}&panel=review"))
    assert start == "$69,616" and "worth $69,616 against $68,665" in page.text
    (file := tmp_path / "season.csv").write_text(f"name,link\nB,{game}")
    assert main(["season", str(file)]) == 0
    assert capsys.readouterr().out.splitlines()[1].split()[2:4] == [decisions, luck.lstrip("+")]


def test_a_payout_keeps_its_pence_wherever_it_is_shown(draw):
    game = "/higher_lower?currency=gbp&jackpot=1250.50&calls=1&log=7-higher-K"
    review = draw(f"{game}&panel=review")
    start, decisions, luck, result = figures(review)
    assert result == "£1,250.50" == review.figures[-1]["data"][0]["x"][-1]
    assert sum(map(figure, (start, decisions, luck))) == figure(result)
    offered = draw(f"/lucky13?{B}.75&panel=why").text
    assert "$40,000.75 for sure 100% $40,000.75 $40,000.75 In all $40,000.75" in offered
    assert "The jackpot is £1,250.50" in draw(f"/learn?show={game[1:].replace('?', '&')}").text


def test_a_season_gives_offers_and_payouts_to_the_cent(draw, tmp_path, capsys):
    game = f"/lucky13?{B}.75-take"
    _, decisions, luck, _ = figures(draw(f"{game}&panel=review"))
    (file := tmp_path / "season.csv").write_text(f"name,link\nB,{game}")
    assert main(["season", str(file)]) == 0
    lines = capsys.readouterr().out.splitlines()
    *changes, payout = lines[1].split()[2:5]  # only what was paid keeps its cents in a list
    assert [*map(figure, changes)] == [round(figure(each)) for each in (decisions, luck)]
    assert payout == "$40,000.75"
    assert lines[-1].split()[:3] == ["B", "$40,000.75", "$85,156"]
