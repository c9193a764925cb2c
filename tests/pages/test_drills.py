import re
from datetime import UTC, date, datetime

import pytest

from gameshow_core.lucky13.questions.setting import questions
from gameshow_core.play.drills import daily, drill
from gameshow_core.shows import SHOWS, read_link

DAY = date(2026, 1, 31)
ROUND = "/learn?show=lucky13&part=practice&questions=1"
ANSWERED = f"{ROUND}&answers={'-'.join(['TU'] * 13)}"


@pytest.mark.parametrize("show", SHOWS)
def test_a_drill_gives_nothing_away_until_it_is_answered(draw, show):
    found, link = daily(SHOWS[show], DAY), f"/learn?show={show}&part=drills&drill={DAY}"
    best, obvious = found.obvious.best, found.obvious.chosen
    asked, right, wrong = (
        draw(f"{link}&drilled={found.key}_{event}") for event in ("", best.event, obvious.event)
    )
    assert "What would you do?" in asked.text and "simulated" in asked.text
    worth = "% chance against " if SHOWS[show].for_the_win else ", worth "
    for secret in (found.habit, "The working", worth, "obvious choice"):
        assert secret in wrong.text and secret not in asked.text + str(asked.components)
    assert not re.search('class="[^"]*best', asked.html) and "data-event" not in asked.html
    assert [page.components[3]["isRight"] for page in (asked, right, wrong)] == [None, True, False]
    assert f"{found.episode.describe(obvious.event)}: {found.obvious.grade}" in wrong.text
    assert read_link(wrong.action("Open in Live")["link"]) == found.episode


def test_the_daily_drill_goes_by_the_date_and_ignores_the_links_rules(draw):
    days = [datetime.now(UTC).date()]
    page = draw("/learn?show=go_big&part=drills&prize=56000&utility=win&currency=eur&log=4&at=0")
    days.append(datetime.now(UTC).date())
    assert page.components[3]["drill"]["key"] in {daily(SHOWS["go_big"], x).key for x in days}
    assert "Go Big wins $10,000" in page.text


def test_a_drill_says_when_the_settings_below_it_do_not_apply(draw):
    link = "/learn?show=deal&part=drills&drill="
    assert "apply to the drills after it" in draw(f"{link}{DAY}").text
    assert "so “Cautious” stands in" in draw(f"{link}1").text
    assert "stands in" not in draw(f"{link}1&utility=crra&risk=2").text


def test_an_answer_is_not_shared_and_does_not_pass_to_other_rules(draw):
    link = "/learn?show=go_big&part=drills&drill=1"
    link += f"&drilled={drill(read_link('/go_big'), 1).key}_stop"
    shared = draw(f"{link}&share=here").components[-1]
    assert "drill=1" in shared["link"] and "stop" not in (shared["link"] + shared["line"]).lower()
    assert "What would you do?" in draw(f"{link}&prize=12000").text


def test_a_bad_drill_and_rules_with_none_say_so(draw):
    assert "drill must be a number" in draw("/learn?part=drills&drill=2026-13-01").text
    page = draw("/learn?show=higher_lower&part=drills&drill=0&calls=1&swap=no")
    assert "the obvious choice never gave up 5% or more" in page.text


def test_a_fact_shows_only_once_it_is_revealed(draw):
    first, second, *_ = questions(1)
    early = [draw(link) for link in (f"{ROUND}&bet=7&revealed=5", f"{ANSWERED}&revealed=5")]
    assert first.statement in early[0].text and "Your bet" in early[1].text
    assert not any(first.fact in page.text or page.components[3]["tally"] for page in early)
    page = draw(f"{ANSWERED}&bet=7&revealed=1")
    assert "Question 1: wrong" in page.text and "GAPMINDER.ORG" in page.text
    assert first.fact in page.text and second.fact not in page.text


def test_lucky_13s_practice_button_leads_to_the_questions_under_the_same_rules(draw):
    action = draw("/lucky13?unsure=60&q=SSU").action("Practice")
    assert action["link"] == "./learn?v=1&show=lucky13&unsure=60&part=practice"
    assert draw("/go_big?v=1").action("Practice")["to"].keys() == {"practice"}
