import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameshow_core import BadInput, review
from gameshow_core.errors import BadParameter
from gameshow_core.higher_lower import HigherLower
from gameshow_core.higher_lower.analyses.row import Card, row
from gameshow_core.model.fields import read_fields
from gameshow_core.report import replay_link
from gameshow_core.shows import read_link
from gameshow_core.text.query import Query


def play(query):
    game = replay_link(f"/higher_lower?{query}")
    return game.episode.rules, game.now.state


@pytest.mark.parametrize(
    ("query", "position", "cause"),
    [
        ("pairs=win&log=K-lower-K-lower-K-lower-K-lower-K", 9, "a fifth king"),
        ("suits=1&log=7-swap-7", 3, "a second 7"),
        ("log=7-8", 2, "a card out of turn"),
        ("log=7-keep-8", 3, "a card out of turn"),
        ("log=7-higher-8-9", 4, "a card out of turn"),
        ("log=higher", 1, "a call out of turn"),
        ("log=7-swap-lower", 3, "a call out of turn"),
        ("log=7-higher-lower", 3, "higher is called"),
        ("log=7-swap-swap", 3, "a second swap"),
        ("log=7-swap-8-swap", 4, "a second swap"),
        ("log=7-swap-8-keep", 4, "was swapped"),
        ("log=7-higher-8-swap", 4, "too late to swap"),
        ("log=swap", 1, "no card to swap"),
        ("swap=no&log=7-swap", 2, "no swap"),
        ("ranks=9&log=10", 1, "no 10 in this deck, which runs from A to 9"),
        ("ranks=9&aces=high&log=A", 1, "no ace in this deck, which runs from 2 to 10"),
        ("log=7-higher-7-lower", 4, "the game is over; the last call lost"),
        ("calls=1&log=7-higher-8-9", 4, "the game is over; the jackpot was won"),
        ("log=7-higher-11", 3, "unknown event"),
    ],
)
def test_a_bad_event_is_named_with_its_position(query, position, cause):
    with pytest.raises(BadInput, match=f"^Event {position}, .*{cause}"):
        review(f"/higher_lower?{query}")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("ranks=8&suits=1", "too small: a game of 7 calls and a swap needs 9 cards"),
        ("ranks=7&suits=1&swap=no", "too small: a game of 7 calls needs 8 cards"),
        ("ranks=2&suits=1&calls=1", "too small: 2 cards allow no swap"),
        ("calls=13", "calls must be a whole number from 1 to 12"),
        ("suits=9", "suits must be a whole number from 1 to 8"),
        ("ranks=1", "ranks must be a whole number from 2 to 13"),
        ("aces=wild", "aces must be one of low, high"),
        ("pairs=draw", "pairs must be one of lose, win"),
        ("jackpot=-5", "jackpot must be a number from 0"),
    ],
)
def test_a_bad_rule_is_named(query, cause):
    with pytest.raises(BadParameter, match=cause):
        read_link(f"/higher_lower?{query}")


@given(st.integers(1, 12), st.integers(2, 5), st.integers(1, 3), st.sampled_from(["yes", "no"]))
def test_a_deck_too_small_is_mended_to_the_longest_game_that_fits(calls, ranks, suits, swap):
    given = {"calls": str(calls), "ranks": str(ranks), "suits": str(suits), "swap": swap}
    rules, problems = read_fields(Query(given), HigherLower)
    assert bool(problems) == (ranks * suits < calls + 1 + (swap == "yes"))
    assert rules.calls == min(calls, ranks * suits - 1 - rules.swap)
    mended = Query(given | {bad.name: bad.mended for bad in problems})
    assert read_fields(mended, HigherLower) == (rules, ())


def test_every_rule_survives_its_link():
    link = (
        "/higher_lower?v=1&calls=9&jackpot=750.5&aces=high&pairs=win&swap=no&ranks=10&suits=8"
        "&log=J-lower"
    )
    episode = read_link(link.upper())
    assert episode.rules == HigherLower(9, 750.5, True, True, False, 10, 8)
    assert episode.link == link
    assert episode.sign == "£"


@pytest.mark.parametrize(
    ("query", "payout"),
    [
        ("log=9-higher-10", 500),
        ("log=K-lower-Q", 500),
        ("log=A-higher-2", 500),
        ("aces=high&log=A-higher-2", 0),
        ("aces=high&log=K-higher-A", 500),
        ("log=5-higher-5", 0),
        ("pairs=win&log=5-higher-5", 500),
        ("pairs=win&log=5-lower-5", 500),
    ],
)
def test_cards_compare_by_rank(query, payout):
    assert review(f"/higher_lower?calls=1&{query}").payout == payout


def test_the_pad_follows_the_aces():
    rules, state = play("aces=high&log=A-lower-10-lower-8")
    assert " ".join(rules.labels) == "2 3 4 5 6 7 8 9 10 J Q K A"
    assert rules.cards_left(state) == dict.fromkeys(rules.labels, 4) | {"A": 3, "10": 3, "8": 3}
    assert (rules.showing(state), state.calls_left) == ("8", 5)
    assert (rules.survival(state, "lower"), rules.survival(state, "higher")) == (24 / 49, 22 / 49)


def test_a_call_implies_keep_and_is_graded_for_it():
    keep, call = review("/higher_lower?log=7-higher").steps[2:]
    assert (keep.event, keep.implied, keep.better) == ("keep", True, "swap")
    assert (call.event, call.grade) == ("higher", "best")


def test_the_row_shows_the_swapped_card_and_the_one_that_lost():
    game = replay_link("/higher_lower?log=7-swap-K-lower-3-higher-3")
    assert row(game.episode.rules, (moment.state for moment in game.moments)) == (
        Card("7", discarded=True, call=None, lost=False),
        Card("K", discarded=False, call=None, lost=False),
        Card("3", discarded=False, call="lower", lost=False),
        Card("3", discarded=False, call="higher", lost=True),
    )
