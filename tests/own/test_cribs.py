import json
from dataclasses import replace

import pytest
from pytest import approx

from gameshow_core import Over, load_show
from gameshow_core.cli import main
from gameshow_core.crib_sheet import sheet
from gameshow_core.model.show import Show
from gameshow_core.shows import read_link
from tests.cribs.readers import walk
from tests.cribs.test_shows import check_ladder
from tests.generated import UTILITIES
from tests.own.conftest import ROOT
from tests.own.test_walk import Made, random_game


def check_by_walking(episode):
    found, rules = check_ladder(episode), episode.rules
    for rung in found.rungs:
        value = walk(rules, episode.utility, lambda state, _, c=rung.crib: c.choose(rules, state))
        assert value == approx(rung.value)
    return found


def episode_of(rules, utility=""):
    show = Show("made", "Made", type(rules))
    return replace(read_link(f"/go_big?{utility}"), show=show, rules=rules)


@pytest.mark.parametrize("utility", UTILITIES)
def test_a_cribs_value_is_a_plain_walks_in_any_game(utility):
    for seed in range(6):
        episode = episode_of(random_game(f"{utility}{seed}", 40), utility)
        check_by_walking(episode)
        assert all(crib.rule.endswith(".") for crib in sheet(episode).cribs)


@pytest.mark.parametrize(
    "link",
    [
        "/go_big?board=250-500-H-1000-250-750&sides=3&prize=3000",
        "/higher_lower?calls=2&ranks=5&suits=2",
        "/deal?cases=1-900-4000-90000&rounds=1-1&banker=45_60-52_77&utility=crra&risk=2",
    ],
)
def test_and_in_a_built_in_show_without_its_family(link):
    episode = read_link(link)
    found = check_by_walking(replace(episode, show=replace(episode.show, cribs="")))
    assert found.rungs[-1].value > 0.98 * found.best


def test_a_game_with_no_decision():
    [crib] = sheet(episode_of(Made(lambda _state: Over(5)))).cribs
    assert (crib.rule, crib.value) == ("There is nothing to decide.", 5)


def test_the_wheel_stops_once_enough_is_at_stake(write, capsys):
    link = "/wheel?rounds=6&utility=crra&risk=1&wealth=500"
    assert main(["crib", "--show", write(), link, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    episode = read_link(link)

    def stopping_at(wins):
        return walk(episode.rules, episode.utility, lambda s, _: ("spin", "stop")[s[1] >= wins])

    best = max(range(7), key=stopping_at)
    assert found["cribs"][-1]["value"] == found["best"] == approx(stopping_at(best))
    assert found["cribs"][-1]["rule"] in (
        f"When “Stop” pays ${100 * 2**best} or more, choose “Stop”. Otherwise choose “Spin”.",
        f"When “Stop” pays ${50 * 2**best} or less, choose “Spin”. Otherwise choose “Stop”.",
    )


def test_money_cards_are_played_by_the_card_showing(shows_of_test):
    load_show(ROOT / "examples/money_cards.py")
    episode = read_link("/money_cards?shares=1")
    crib = sheet(episode).cribs[-1]
    assert not crib.loss and crib.lines == (
        "Follow the first of these that you can.",
        "When card is 8, choose the lowest bet.",
        "When card is 2, 3, 4, Queen, King or Ace, choose “Keep”.",
        "When card is 9, 10, Jack, Queen, King or Ace, choose “Lower”.",
        "Otherwise choose the highest bet, “Higher” or “Change”: "
        "the first of these that is on offer.",
    )

    def as_it_says(board, _):
        if board.due == "bet":
            return episode.rules.turn(board).options[0 if board.card == "8" else -1]
        if board.due == "offer":
            return "keep" if board.card in "234qka" else "change"
        return "lower" if board.card in "910jqka" else "higher"

    assert walk(episode.rules, episode.utility, as_it_says) == approx(crib.value)
