"""Events, parameters, and what is wrong with bad ones."""

import pytest
from pytest import approx

from gameshow_core import review
from gameshow_core.deal import SHOW, Deal
from gameshow_core.errors import BadParameter
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from gameshow_core.text.query import Query

SMALL = "/deal?cases=10-10-100-1000-5000&rounds=2-1&banker=50-80_120"


def played(log, link=SMALL):
    return replay(read_link(f"{link}&log={log}"))


@pytest.mark.parametrize(
    ("log", "position", "cause"),
    [
        ("10-7", 2, "not on the board"),
        ("100-10-100", 3, "that case is already open"),
        ("10-10-offer5-10", 4, "all 2 cases with that amount are already open"),
        ("10-take", 2, "no offer to take"),
        ("offer5-take-100-offer7-refuse", 5, "already been made"),
        ("10-10-100-1000-5000", 5, "own case"),
        ("10-10-100-1000-offer5", 5, "own case"),
        ("10-offerx", 2, "plain amount"),
        ("1e3", 1, "unknown event"),
    ],
)
def test_a_bad_event_is_named_with_its_position_and_kept(log, position, cause):
    game = played(log)
    assert game.problem.position == position and cause in str(game.problem)
    assert "-".join(game.episode.log) == log


@pytest.mark.parametrize(
    ("query", "name", "cause", "cases", "rounds"),
    [
        ("rounds=5-3-3-3-3-4", "rounds", "Round 6 of rounds would have 21", 22, (5, 3, 3, 3, 3, 3)),
        ("rounds=5-0-3-3-3-3", "rounds", "Round 2 of rounds opens no case", 22, (5, 3, 3, 3, 3)),
        ("cases=1-2-3-4", "rounds", "Round 1", 4, (2,)),
        ("cases=1-2", "rounds", "two must be left", 2, (0,)),
        ("rounds=10-10", "banker", "offers for 6 rounds, but the game has 2", 22, (10, 10)),
        ("banker=50-60", "banker", "offers for 2 rounds, but the game has 6", 22, Deal().rounds),
        ("rounds=1-1&banker=5-x", "banker", "Round 2 of banker is 'x'", 22, (1, 1)),
        ("rounds=1&banker=1_2_3_4_5_6", "banker", "1 to 5 percents", 22, (1,)),
        ("rounds=1&banker=9&cases=1-2-x-4", "cases", "number 3 is 'x'", 3, (1,)),
        ("cases=" + "-".join("1" * 27), "cases", "2 to 26 amounts", 26, Deal().rounds),
        ("cases=5", "cases", "not 1", 22, Deal().rounds),
        ("edition=fr", "edition", "uk, itv, us", 22, Deal().rounds),
    ],
)
def test_a_bad_rule_is_named_and_the_rest_is_kept(query, name, cause, cases, rounds):
    rules, problems = SHOW.read(Query(query))
    assert problems[0].name == name and cause in str(problems[0])
    assert (len(rules.cases), rules.rounds) == (cases, rounds)


def test_python_arguments_are_checked_too():
    for bad in ({"rounds": ()}, {"banker": ((-1,),) * 6}, {"banker": 5}, {"cases": (1, -2)}):
        with pytest.raises(BadParameter):
            Deal(**bad)


def test_an_edition_sets_the_defaults_and_the_currency():
    episode = read_link("/deal?edition=US&rounds=6-5-4-3-2-1-1-1-1")
    assert (episode.link, episode.sign) == ("/deal?v=1&edition=us", "$")
    assert read_link("/deal?edition=itv").sign == "£"
    assert Deal(cases=Deal().cases[::-1]) == Deal()


def test_opening_a_case_refuses_the_offer_and_is_graded():
    game = played("10-5000-offer900-100")
    [judgement] = game.judgements
    assert judgement.chosen.event == "refuse" and game.moments[-2].implied
    # Playing on is worth the mean of 370, and a tenth more: half of the last offers are 120%.
    assert judgement.cost == approx(900 - 407)


def test_a_missing_offer_and_an_offer_in_mid_round_are_luck():
    link = "/deal?cases=0-100-200&rounds=1&banker=200"
    skipped, early = played("0-100", link), played("offer1000", link)
    assert (skipped.payout, skipped.skill, skipped.luck) == (200, 0, approx(0))
    assert (early.options[0].event, early.luck) == ("take", approx(800))


def test_after_a_deal_the_game_only_shows_what_would_have_happened():
    game = played("10-10-offer700-take-5000-offer300-100")
    assert (game.problem, game.payout, len(game.judgements)) == (None, 700, 1)
    assert [moment.luck for moment in game.moments[-3:]] == [0, 0, 0]


def test_a_first_round_of_no_cases_starts_at_the_bankers_call():
    assert review("/deal?cases=0-100&rounds=0&banker=40_160").steps[0].value == (50 + 80) / 2
