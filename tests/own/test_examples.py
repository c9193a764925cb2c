"""The shows in examples/, against twins that share nothing with them."""

import doctest
import random
from math import log

import pytest
from pytest import approx

from gameshow_core import load_show, review
from gameshow_core.model.rules import events_of
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.play.moves import play
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from gameshow_core.text.words import money
from tests.own import twins
from tests.own.conftest import ROOT
from tests.support.games import finished

pytestmark = pytest.mark.usefixtures("shows_of_module")


def example(name):
    return load_show(ROOT / "examples" / f"{name}.py")


def test_the_docs_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile("docs/your-own-show.md", module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("doors", [3, 4, 30])
def test_monty_hall_is_the_count_of_cases(doors):
    example("monty_hall")
    switch, stay = review(f"/monty_hall?doors={doors}&utility=win&log=pick2-shut1").options
    assert (switch.event, switch.value) == ("switch", approx(twins.switching_wins(doors)))
    assert stay.value == approx(1 - switch.value)


def test_money_cards_takes_any_bet():
    example("money_cards")
    assert review("/money_cards").steps[0].value == approx(twins.money_cards(twins.any_bet))
    first = "/money_cards?log=4-bet150-higher-k"
    assert len(review(first).options) == 7 and review(first).steps[3].skill < 0


def test_a_game_of_quarters_opens_whole_without_its_shares():
    example("money_cards")
    log = "2-bet150-higher-a-bet100-lower-2-bet350-higher-a-bet250-lower-2"
    game = read_link(f"/money_cards?v=1&log={log}-bet950-higher-a-bet50-higher-2-bet1100-higher-a")
    assert game.rules.turn(play(game.rules, game.log).state).payout == 3250


def test_money_cards_solver_is_the_walk_of_its_rules():
    episode = read_link(f"/{example('money_cards').name}?shares=1&utility=target&target=3000")
    slow = WalkingSolver(episode.rules, episode.utility)
    for seed in range(20):
        game = replay(read_link(finished(episode.link, random.Random(seed))))
        assert [m.worth for m in game.moments] == [
            approx(slow.worth(m.state)) for m in game.moments
        ]
    assert game.solver.payouts(episode.rules.start()) == approx(slow.payouts(episode.rules.start()))


def test_money_cards_for_a_cautious_player_with_the_push():
    example("money_cards")
    found = review("/money_cards?push=yes&shares=1&utility=crra&risk=1&wealth=1000").steps[0].value
    expected = twins.money_cards(twins.in_shares(1), True, lambda paid: log(1000 + paid))
    assert log(1000 + found) == approx(expected, rel=1e-10)


@pytest.mark.parametrize("name", ["monty_hall", "money_cards", "ladder"])
def test_every_turn_has_words_that_tell_its_events_apart(name):
    show, chance = example(name), random.Random(1)
    rules = show.rules()
    for _ in range(40):
        state = rules.start()
        while events := events_of(rules.turn(state)):
            assert len({rules.describe(event, money) for event in events}) == len(events)
            state = rules.apply(state, chance.choice(events))
            assert rules.situation(state, money)[-1] in ".?"
            assert all(draw(rules, state) for draw in show.panels.values())
