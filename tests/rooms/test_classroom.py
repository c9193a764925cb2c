"""A lesson on Holt and Laury's ten choices, as a room's phones and big screen show it."""

import csv
import json
import re
import secrets
from html import unescape
from math import inf

import pytest
from pytest import approx

from gameshow_core.model import lotteries
from gameshow_core.model.lotteries import Sheet
from gameshow_core.model.utility import Crra
from gameshow_core.rooms import classroom
from tests.rooms.pub import Pub

CLASS = {"Ada": "aaaabbbbbb", "Bo": "aaaaaaaabb", "=Cy": "aababaabbb", "Di": "aaaaaaabbb"}


class Student:
    def __init__(self, room, name):
        self.room, self.name, self.secret, self.picks = room, name, secrets.token_hex(16), ""

    def see(self):
        return self.room.see(f"along=1&picks={self.picks}")

    def press(self, label):
        pattern = rf'data-action="([^"]*)"[^>]*>(?:<b>)?{label}<'
        action = json.loads(unescape(re.search(pattern, self.see().html)[1]))
        if action["do"] == "set":
            self.picks = action["to"]["picks"] or ""
        else:
            self.picks += f"-{action['key']}_{action['event']}"

    def send(self):
        ballots = self.see().room["ballots"]["picks"]
        self.room.vote(self.secret, self.name, [(key, event) for (key,), event in ballots])

    def hand_in(self, letters):
        self.picks = "-".join(f"row_{row}_{letter}" for row, letter in enumerate(letters, 1))
        self.press("Hand them in")
        self.send()
        return self


def opened(currency="usd"):
    return Pub(classroom.step_link("choices", currency), classroom.LESSON)


def test_the_bands_are_the_papers():
    papers = [-1.713, -0.947, -0.487, -0.143, 0.146, 0.411, 0.676, 0.971, 1.368]
    assert [lotteries.risks_for(n)[0] for n in range(1, 10)] == approx(papers, abs=5e-4)
    assert (lotteries.risks_for(0)[0], lotteries.risks_for(10)[1]) == (-inf, inf)
    assert lotteries.neutral_choices() == 4


@pytest.mark.parametrize("risk", [-1.9, -0.5, 0, 0.3, 0.7, 1, 1.2, 4])
def test_someone_who_answers_by_a_risk_is_placed_around_it(risk):
    def value(option, row):  # Crra adds a wealth, so the prizes give it up first
        gamble = lotteries.lottery(option, row)
        value = Crra(risk, 1).gamble(gamble.payouts - 1, gamble.chances) + 1
        assert lotteries.worth(gamble, risk) == approx(value, rel=1e-9)
        return value

    sheet = Sheet("".join(max("ab", key=lambda x: value(x, row)) for row in range(1, 11)))
    assert sheet.risks[0] < risk < sheet.risks[1] and not sheet.switches_back


def test_an_offer_turns_where_it_equals_playing_on_with_no_wealth_added():
    offer = classroom.offers()["b"]
    power = 1 - offer.turning_risk
    # Of Contestant B's last four, exactly two right pays 125,000, and one or three 100,000.
    assert (36 * 125_000**power + 64 * 100_000**power) / 128 == approx(40_000**power, rel=1e-9)
    advice = [offer.advice(Sheet("a" * n + "b" * (10 - n))) for n in (6, 7, 8)]
    assert advice == ["refuse", "close", "take"]


def test_a_student_answers_changes_their_mind_and_is_counted_only_once_handed_in():
    room = opened("gbp")
    student = Student(room, "Ada")
    assert "£200 1 in 10 £160 9 in 10" in student.see().text
    for label in ("A", "B", "Back", *"AAAAABBBB"):
        student.press(label)
    student.send()
    assert "Handed in 0 of 1" in room.screen().part("side")
    student.press("Hand them in")
    student.send()
    seen = student.see()
    assert "You: wary" in seen.text and "0.41 to 0.68" in seen.text
    assert "no wealth added" in seen.text and "still count" not in seen.text
    assert "Handed in 1 of 1" in room.screen().part("side")


def test_the_class_is_shown_without_names_then_advises_and_its_results_download():
    room = opened()
    students = {name: Student(room, name).hand_in(letters) for name, letters in CLASS.items()}
    room.vote(secrets.token_hex(16), "Ed", [("ten_choices", "abc"), ("offer_b", "maybe")])
    assert "Plenty of people do, and you still count" in students["=Cy"].see().text
    screen = room.screen()
    assert "This class averages 6.0" in screen.text and "Published: 5.2" in screen.text
    assert "4 of 5 Switched back and forth, and still counted: 1" in screen.part("side")

    room.game = classroom.step_link("b", "usd")
    room.host("")
    assert "Your ten choices say" not in students["Bo"].see().text
    students["Bo"].press("Play on")
    students["Bo"].send()
    assert "You said: Play on Your ten choices say: Take the offer" in students["Bo"].see().text
    later = room.screen()
    assert "The class’s advice: play on" in later.text and "no wealth added" in later.text
    assert "Play on 2 Too close to call 1 Take the offer 1 Asked outright Play on 1" in later.text
    for seen in (screen, later, room.see("room-panel=open")):
        assert not re.search(r"\b(Ada|Bo|Cy|Di|Ed)\b", json.dumps(seen.sent))

    rows = {x["name"]: x for x in csv.DictReader(room.letter("results")["enclosure"].splitlines())}
    assert list(rows) == ["'=Cy", "Ada", "Bo", "Di", "Ed"]
    wanted = {"choice_9": "B", "safe_choices": "8", "risk_above": "0.971", "risk_below": "1.368"}
    wanted |= {"switched_back": "no", "offer_b_implied": "take", "offer_b_said": "refuse"}
    assert wanted.items() <= rows["Bo"].items()
    assert (rows["'=Cy"]["switched_back"], rows["Ed"]["safe_choices"]) == ("yes", "")


def test_the_safe_choice_in_the_last_row_is_pointed_out():
    seen = Student(opened(), "Ada").hand_in("a" * 10).see()
    assert "B paid more for certain" in seen.text and "1.37 or more" in seen.text


def test_a_students_votes_alone_bring_back_their_place():
    """The browser puts them into a link that has lost its picks, as after a game in between."""
    room = Pub(classroom.step_link("b", "usd"), classroom.LESSON)
    student = Student(room, "Bo").hand_in(CLASS["Bo"])
    student.press("Play on")
    before = student.see()
    ballots = before.room["ballots"]
    student.picks = "-".join(f"{key}_{event}" for (key,), event in ballots["picks"])
    assert student.see().text == before.text and "You said: Play on" in before.text
    assert ballots["isRecalled"]


def test_a_student_can_change_their_name_and_is_offered_no_delay():
    panel = opened().see("room-panel=open").part("panel")
    assert "Use this name" in panel and "Your teacher can see" in panel and "Delay" not in panel


def test_at_an_offer_the_big_screen_asks_and_counts_the_answers():
    room = Pub(classroom.step_link("c", "usd"), classroom.LESSON)
    student = Student(room, "Ada").hand_in(CLASS["Ada"])
    screen = room.screen()
    assert "Asked outright Would you take it?" in screen.text
    assert "Answered 0 of 1" in screen.part("side")
    student.press("Play on")
    student.send()
    assert "Answered 1 of 1" in room.screen().part("side")
