"""Simulated examples, and one game under several attitudes."""

from dataclasses import replace

import pytest

from gameshow_core.lucky13.examples import CONTESTANT_B, CONTESTANT_C
from gameshow_core.model.rules import Chance
from gameshow_core.model.utility import Crra, Money, Win
from gameshow_core.play.examples import examples_for
from gameshow_core.play.moves import play
from gameshow_core.play.partings import compare
from gameshow_core.play.practice import next_deal
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link

ATTITUDES = {"win": Win(), "money": Money(), "careful": Crra(5)}


@pytest.mark.parametrize("link", ["/go_big?prize=56000&log=4", "/higher_lower?calls=3&pairs=win"])
def test_a_simulated_example_is_a_practice_game_played_perfectly(link):
    (example,) = examples_for(read_link(link))
    episode = read_link(example.link)
    game = replay(episode)
    assert example.label == "simulated" and episode.rules == read_link(link).rules
    assert game.payout is not None and game.judgements and not game.skill
    for move in play(episode.rules, episode.log).moves:
        if isinstance(episode.rules.turn(move.before), Chance):
            assert next_deal(replace(episode, at=move.position - 1)) == move.event


def partings(episode):
    found = compare(episode, ATTITUDES).partings
    return [(p.moment, [option.event for option in p.leaders.values()], p.chosen) for p in found]


def test_attitudes_part_at_contestant_bs_offer_and_at_cs_bet():
    assert partings(read_link(CONTESTANT_B.link)) == [(11, ["take", "refuse", "take"], "refuse")]
    moment, (win, money, _), chosen = partings(read_link(CONTESTANT_C.link))[0]
    assert (moment, win, money, chosen) == (0, "bet9", "bet10", "bet9")
    games = compare(read_link(CONTESTANT_B.link), ATTITUDES).games.values()
    assert [game.moments[10].worth.value for game in games] == pytest.approx(
        [25 / 32, 85_156.25, 22_453.71], abs=0.005
    )


def test_implied_and_standing_decisions_count_and_later_ones_do_not():
    assert [(at, chosen) for at, _, chosen in partings(read_link("/go_big?log=4-6-1&at=2"))] == [
        (1, "roll"),
        (3, None),
    ]


def test_with_one_prize_nobody_parts():
    found = compare(read_link("/higher_lower?calls=3&log=7-swap-7-lower-3"), ATTITUDES)
    assert (found.decisions, found.partings) == (3, ())
