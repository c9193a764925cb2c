import json
import os
import subprocess
import sys
from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from gameshow_core import review
from gameshow_core.errors import BadInput
from gameshow_core.model.risk import PRESETS
from gameshow_core.model.rules import Chance
from gameshow_core.model.show import Obvious
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.play.drills import MARGIN, daily, drill
from gameshow_core.play.moves import play
from gameshow_core.play.practice import next_deal
from gameshow_core.play.replay import replay
from gameshow_core.shows import SHOWS, read_link
from tests.support import ROOT
from tests.support.games import after

LINKS = [
    "/lucky13?v=1",
    "/lucky13?unsure=60&bonus=0&utility=crra",
    "/higher_lower?calls=4&ranks=7&suits=2",
    "/go_big?v=1",
    "/go_big?board=300-H-900-200-500&sides=3&prize=2000&utility=cara&tolerance=2000",
    "/deal?cases=1-100-5000-20000-75000-250000&rounds=2-1-1&banker=40_70-50_80-60_90",
]
DAY = date(2026, 1, 31)


@cache
def drills(link):
    return [drill(read_link(link), number) for number in range(6)]


@pytest.mark.parametrize("link", LINKS)
def test_the_obvious_choice_is_wrong_by_the_margin_stated(link):
    for found in drills(link):
        episode = read_link(found.episode.link)
        game = replay(episode)
        obvious = episode.show.obvious.choose(game.solver, game.now.state)
        judged = after(game, obvious).now.judgement
        assert not game.problem and obvious == found.obvious.chosen.event
        assert judged.best.event == found.obvious.best.event != obvious
        assert judged.chosen.value <= (1 - MARGIN) * judged.best.value
        assert judged.cost == pytest.approx(found.obvious.cost)


@pytest.mark.parametrize("link", [LINKS[2], *LINKS[4:]])
def test_a_plain_walk_of_the_rules_finds_the_same_margin(link):
    for found in drills(link):
        rules, utility = found.episode.rules, found.episode.utility
        options = WalkingSolver(rules, utility).options(play(rules, found.episode.log).state)
        values = {option.event: option.value for option in options}
        share = 1 - values[found.obvious.chosen.event] / max(values.values())
        assert share == pytest.approx(found.obvious.share, rel=1e-5)


@pytest.mark.parametrize("link", LINKS)
def test_a_drill_is_the_labelled_practice_game_of_its_seed(link):
    episode = drills(link)[0].episode
    assert review(episode.link).simulated
    for move in play(episode.rules, episode.log).moves:
        is_staged = episode.show.name == "lucky13" and move.event.startswith("offer")
        if isinstance(episode.rules.turn(move.before), Chance) and not is_staged:
            assert next_deal(replace(episode, at=move.position - 1)) == move.event


@pytest.mark.parametrize("link", [LINKS[0], *LINKS[2:4], LINKS[5]])
def test_no_one_answer_is_always_right(link):
    answers = (drill(read_link(link), number).obvious.best.event for number in range(20))
    first = next(answers)
    assert any(answer != first for answer in answers)


def test_a_drill_keeps_the_links_rules_and_attitude_but_not_its_game():
    found = drill(read_link(f"{LINKS[1]}&q=SSU&log=bet3&title=Mine"), 2)
    assert found == drills(LINKS[1])[2] and not found.episode.title
    assert (found.episode.rules.unsure, found.episode.utility.name) == (60, "crra")


def test_deal_is_drilled_with_caution_unless_the_link_has_an_attitude():
    assert drills(LINKS[5])[0].episode.utility == PRESETS["Cautious"]
    own = read_link(f"{LINKS[5]}&utility=crra&risk=5")
    assert drill(own, 0).episode.utility == own.utility


def test_the_daily_drill_is_the_same_in_another_process_and_changes_with_the_date():
    code = (
        "import datetime, json; from gameshow_core.play.drills import daily;"
        "from gameshow_core.shows import SHOWS;"
        f"print(json.dumps([daily(show, {DAY!r}).episode.link for show in SHOWS.values()]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=environment)
    for link in json.loads(printed):
        assert daily(read_link(link).show, DAY).episode.link == link
    assert daily(SHOWS["lucky13"], DAY).key != daily(SHOWS["lucky13"], date(2026, 2, 1)).key


def with_obvious(link, obvious):
    episode = read_link(link)
    return replace(episode, show=replace(episode.show, obvious=obvious))


def test_by_default_the_obvious_choice_is_the_safest():
    judged = drill(with_obvious(LINKS[3], None), 0).obvious
    assert (judged.chosen.event, judged.chosen.win_probability) == ("stop", 1)


def test_where_the_safest_is_always_best_it_is_the_first():
    judged = drill(with_obvious("/higher_lower?calls=1&swap=no", None), 0).obvious
    assert (judged.chosen.event, judged.best.event) == ("lower", "higher")


def test_rules_with_no_trap_have_no_drill():
    assert drill(read_link("/higher_lower?calls=1&swap=no"), 0) is None


def test_an_obvious_choice_that_is_no_option_is_named():
    with pytest.raises(BadInput, match="'dance', is not an option"):
        drill(with_obvious(LINKS[3], Obvious("", lambda *_: "dance")), 0)
