"""The strategy table of any show, against the live view."""

import re
from dataclasses import dataclass, replace
from math import log

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import Chance, Choice, Over, Rules, load_show, review
from gameshow_core.crib_sheet import sheet
from gameshow_core.cribs.ladder import ladder as climb
from gameshow_core.model.utility import Crra
from gameshow_core.play.dilemmas import dilemmas
from gameshow_core.play.moves import play
from gameshow_core.play.replay import replay
from gameshow_core.play.strategy_table import choices, flips
from gameshow_core.shows import SHOWS, read_link
from tests.generated import RULES, UTILITIES
from tests.own.conftest import ROOT
from tests.own.test_cribs import episode_of
from tests.own.test_walk import random_game
from tests.pages.conftest import Drawn


def check_against_the_live_view(episode, wealth=1_000):
    def live(row, utility):
        game = replace(episode, rules=row.rules, log=row.log, utility=utility, seat=row.seat)
        options = replay(game).options
        return tuple(option.event for option in options if option.best)

    rows = [row for kind in dilemmas(episode).kinds.values() for row in kind]
    assert choices(episode.show, rows, episode.utility) == [live(r, episode.utility) for r in rows]
    for row, found in zip(rows, flips(episode.show, rows, wealth), strict=True):
        leader = live(row, Crra(-2, wealth))[0]
        for risk, before, after in found:
            sides = [live(row, Crra(round(x, 1), wealth))[0] for x in (risk - 0.1, risk)]
            assert sides == [before, after] and before == leader != after
            leader = after
        assert leader == live(row, Crra(10, wealth))[0]
    return rows


@pytest.mark.parametrize("show", [name for name in RULES if not SHOWS[name].for_the_win])
@settings(max_examples=4)
@given(data=st.data())
def test_every_cell_and_flip_is_the_live_views(show, data):
    rules, utility = data.draw(RULES[show]), data.draw(st.sampled_from(UTILITIES))
    check_against_the_live_view(read_link(f"/{show}?{rules}&{utility}"))


@pytest.mark.parametrize("link", ["/showdown?seats=2", "/jeopardy?scores=90-70-30"])
def test_a_row_with_rivals_is_that_of_whoever_chooses(link):
    assert len({row.seat for row in check_against_the_live_view(read_link(link))}) > 1


@pytest.mark.parametrize("utility", UTILITIES[::2])
def test_and_in_any_game(utility):
    games = (episode_of(random_game(f"{utility}{seed}", 40), utility) for seed in range(20))
    check_against_the_live_view(next(game for game in games if dilemmas(game).kinds), wealth=10)


@pytest.fixture
def ladder(shows_of_test):
    return load_show(ROOT / "examples/ladder.py")


def test_the_ladder_is_a_plain_recursion(ladder):
    prizes = [0, 100, 200, 300, 500, *(1_000 * 2**n for n in range(7)), 125e3, 250e3, 500e3, 1e6]
    above = log(50_000 + 1e6)
    for rung in reversed(range(15)):
        walk, fall = (log(50_000 + prizes[each]) for each in (rung, rung // 5 * 5))
        knows = 0.95 - 0.05 * rung
        above = knows * above + (1 - knows) * max(walk, 0.4 * above + 0.6 * fall)
    assert log(50_000 + review("/ladder?utility=crra").steps[0].value) == approx(above)


def test_the_ladder_gets_walk_or_guess_at_each_rung(ladder):
    assert len(check_against_the_live_view(read_link("/ladder?utility=crra&risk=2"))) == 15
    text = Drawn("/ladder?view=strategy").text
    assert "of the game’s 15 decisions" in text and "Walk or Guess" in text
    assert "Question 10, for $32,000 Guess Guess Walk Guess, then Walk from caution 1.9" in text
    assert "Question 11, for $64,000 Guess Guess Guess The same at every caution" in text
    poor = Drawn("/ladder?view=strategy&savings=1000").text
    rows = re.findall(r"(Walk|Guess) Guess, then Walk from caution (\d[\d.]*)", poor)
    assert rows and all((cautious == "Walk") == (float(risk) <= 2) for cautious, risk in rows)


def test_a_large_game_shows_its_close_calls_or_says_why_no_attitude_matters():
    assert "from caution" in Drawn("/utilities?show=go_big&part=table").text
    page = Drawn("/utilities?show=higher_lower&part=table&calls=3&ranks=7")
    assert "No attitude to risk matters" in page.text and "Wealth" not in page.text


def test_a_show_with_no_words_of_its_own_is_told_by_the_way_there(write):
    load_show(write())
    found = dilemmas(read_link("/wheel"))
    assert [row.words for row in found.kinds["Stop or Spin"]] == [
        "At the start",
        "After Spin, Win",
        "After Spin, Win, Spin, Win",
    ]


@dataclass(frozen=True)
class Doors(Rules):
    """Four rooms with two doors each. A state is a bare tuple, which no player could read."""

    def start(self):
        return (0, "")

    def turn(self, state):
        room, door = state
        if room == 4:
            return Over(100 * (door == ""))
        if not door:
            return Choice(("left", "right"))
        safe = 0.9 if (door == "right") == (room == 2) else 0.5
        return Chance((("safe", safe), ("trap", 1 - safe)))

    def apply(self, state, event):
        return {"safe": (state[0] + 1, ""), "trap": (4, event)}.get(event, (state[0], event))

    def situation(self, state, money):
        return f"Room {state[0] + 1}, for {money(100)}."


def test_a_crib_names_positions_in_the_shows_words():
    assert sheet(episode_of(Doors(), "currency=eur")).cribs[-1].rule == (
        "At “Room 3, for €100”, choose “Right”. Otherwise choose “Left”."
    )


def test_it_does_so_for_a_lone_exception_too_and_breaks_ties_as_the_review_does(ladder):
    assert (
        "At “Question 10, for $32,000”"
        in sheet(read_link("/ladder?utility=crra&risk=2")).cribs[-1].rule
    )
    episode = read_link("/ladder?utility=win")
    crib = climb(episode.show, episode.rules, episode.utility).rungs[-1].crib
    rows = dilemmas(episode).kinds["Walk or Guess"]
    said = [(crib.choose(episode.rules, play(episode.rules, row.log).state),) for row in rows]
    assert said == choices(episode.show, rows, episode.utility)


def test_a_threshold_that_covers_a_few_situations_is_told_by_them(ladder):
    assert "At “Question 15, for $1,000,000”, choose" in sheet(read_link("/ladder")).cribs[-1].rule
    rule = sheet(read_link("/ladder?utility=win")).cribs[-1].rule
    assert "At “Question 6, for $2,000”, or wherever “Walk” pays more than there," in rule
    assert "pays $" not in rule
