"""A pub quiz survives the host's slips."""

import json
import random
import re
from html import unescape
from itertools import chain

import pytest

from gameshow_core import limits, review
from tests.rooms.conftest import secret
from tests.rooms.pub import Pub

CARDS, DICE = "/higher_lower?v=1", "/go_big?v=1"
RATED = "/lucky13?v=1&q=SSSUUUUUUUUGG"
CASES = "/deal?v=1&cases=1-100-1000-10000-100000&rounds=1-1-1&banker=60-80-100"
POINTS = {"best": 3, "toss-up": 2, "inaccuracy": 1, "mistake": 0, "blunder": 0}


@pytest.mark.parametrize(
    "mending",
    [
        ["7-swap-K-lower-4-higher-J"],
        ["7-swap-K-lower-3-higher", "7-swap-K-lower-3", "7-swap-K-lower", "7-swap-K-lower-4"],
        ["7-swap-K-lower-9-3-higher-J", "7-swap-K-lower-9-lower-3-higher-J"],
        ["7-swap-K-lower-3-lower", "7-swap-K-lower-3-higher-J"],
    ],
    ids=["edited", "undone and tapped again", "a card added before", "a changed call"],
)
def test_a_corrected_card_keeps_its_votes_and_the_phones_their_place(mending):
    pub = Pub(CARDS)
    ann, bob = pub.join("Ann"), pub.join("Bob", "v=1")
    pub.screen()
    pub.host("7-swap-K-lower-3")
    ann.tap("higher")
    bob.tap("higher")
    pub.host("7-swap-K-lower-3-higher-J", *mending)
    log = mending[-1].removesuffix("-higher-J") + "-higher-J"
    pub.host(log)
    assert ann.see().log == bob.see().log == log
    ann.tap("lower")
    pub.host(f"{log}-lower")
    assert pub.screen().points.items() >= {"Ann": 6, "Bob": 3}.items()


@pytest.mark.parametrize("link", ["room-screen=near", "v=1"])
def test_a_player_who_misses_a_vote_is_asked_what_the_big_screen_asks(link):
    pub = Pub(DICE)
    ann = pub.join("Ann", link)
    pub.host("4", "4-6")
    assert "Vote now 0 of 1 in" in pub.screen().part("side")
    assert ann.see().log == "4-6"
    ann.tap("roll")
    assert "1 of 1 in" in pub.screen().part("side")


def test_with_no_big_screen_a_missed_question_waits_and_says_so():
    pub = Pub(DICE)
    ann = pub.join("Ann", "v=1")
    pub.host("4", "4-6", "4-6-1")
    late = ann.see()
    assert (late.log, late.part("strip")) == ("4", "The game has moved on Catch up Room")
    skip = json.loads(unescape(re.search('data-action="([^"]*)"', late.room["strip"])[1]))
    ann.tap("roll", late)
    ann.picks.append((skip["key"], skip["event"]))
    assert ann.see().log == "4-6-1" and "Following live" in ann.see().part("strip")
    assert pub.screen().points["Ann"] == 3


def test_pausing_in_sight_of_the_screen_does_not_hold_a_vote_open():
    pub = Pub(DICE)
    ann = pub.join("Ann")
    pub.host("4")
    paused = f"room-pause={ann.see().room['now']:.6f}"
    assert ann.see(paused).is_asking
    pub.host("4-6")
    assert ann.see(paused).log == "4" and not ann.see(paused).is_asking


@pytest.mark.parametrize(("game", "before"), [(CASES, "1"), (RATED, "bet10")])
def test_a_retyped_offer_keeps_its_votes_unless_its_answer_changes(game, before):
    pub = Pub(game)
    ann, bob = pub.join("Ann"), pub.join("Bob")
    pub.host(f"{before}-offer900000")
    had = pub.screen().points
    ann.tap("take")
    pub.host(f"{before}-offer800000")
    screen = pub.screen()
    assert "Vote now 1 of 2 in" in screen.part("side") and not ann.see().is_asking
    assert screen.is_asking and screen.points == had
    bob.tap("take")
    pub.host(f"{before}-offer800")
    assert "Vote now 0 of 2 in" in pub.screen().part("side")
    ann.tap("refuse")
    pub.host(f"{before}-offer800-refuse")
    assert pub.screen().points.items() >= {"Ann": 3, "Bob": 0}.items()


def test_two_offers_that_were_both_made_have_their_own_votes():
    pub = Pub(CASES)
    ann = pub.join("Ann")
    pub.host("1-offer5")
    ann.tap("refuse")
    pub.host("1-offer6", "1-offer5-refuse-offer6")
    ann.tap("refuse")
    pub.host("1-offer5-refuse-offer6-take")
    assert pub.screen().points == {"Ann": 6, "Contestant": 3}


def test_a_vote_whose_answer_a_wrong_tap_showed_stays_closed_everywhere():
    pub = Pub(DICE)
    ann, bob = pub.join("Ann"), pub.join("Bob")
    pub.host("4")
    ann.tap("roll")
    pub.host("4-stop", "4")
    screen, phone = pub.screen(), bob.see()
    assert "Vote now" not in screen.part("side") and not (screen.is_asking or phone.is_asking)
    assert "This vote is closed" in screen.part("side") and "is closed" in phone.part("strip")
    pub.host("4-6")
    bob.tap("roll")
    pub.host("4-6-1")
    assert pub.screen().points == {"Contestant": 6, "Ann": 3, "Bob": 3}


def test_votes_on_a_mistap_go_with_it():
    pub = Pub(CARDS)
    ann = pub.join("Ann")
    pub.host("2")
    ann.tap("higher")  # which keeps the card, and calls
    pub.host("", "K")
    ann.tap("lower")
    pub.host("K-lower")
    assert pub.screen().points == {"Ann": 6, "Contestant": 6}


def test_the_bet_is_put_once_all_answers_are_rated_and_again_if_a_rating_changes_it():
    pub = Pub("/lucky13?v=1")
    ann = pub.join("Ann")
    for pub.game in ("/lucky13?v=1", "/lucky13?v=1&q=SSS"):
        pub.host("")
        assert "No vote yet" in pub.screen().part("side") and not ann.see().is_asking
        assert ann.see().room["ballots"]["shown"] == []
    pub.game = RATED
    pub.host("")
    ann.tap("bet10")
    assert "Bet on 10: best" in ann.see().text
    pub.game = "/lucky13?v=1&q=SSSSSSSSSSSSS"
    pub.host("")
    ann.tap("bet13")
    pub.host("bet13")
    assert pub.screen().points == {"Ann": 3, "Contestant": 3}


def test_last_time_is_the_last_decision_or_nothing():
    pub = Pub(DICE)
    ann = pub.join("Ann")
    pub.host("1")
    ann.tap("stop")
    pub.host("1-1")
    screen = pub.screen()
    assert "Last time: You: Stop" in screen.text and "Last time" in screen.part("side")
    pub.host("1-1-2")
    screen = pub.screen()
    assert "Last time" not in screen.text + screen.part("side") + ann.see().text


@pytest.mark.parametrize(
    ("game", "log", "votes", "points"),
    [
        (CARDS, "7-higher-K-lower", {"1_7": "swap", "2_keep": "higher", "3_k": "lower"}, 9),
        (RATED, "bet9-offer5-yS", {"1_": "bet10", "2_offer5": "refuse"}, 6),
    ],
)
def test_votes_stored_by_the_released_version_count(game, log, votes, points):
    pub = Pub(game)
    pub.host(log)
    pub.vote(secret(1), "Ann", list(votes.items()))
    picks = "-".join(map("_".join, votes.items()))
    assert pub.see(f"along=1&picks={picks}").log == log
    assert pub.screen().points["Ann"] == points


def test_a_newcomer_from_the_big_screen_is_asked_the_open_decision():
    pub = Pub(DICE)
    pub.host("4-6-1")
    joining = pub.see("room-screen=near&room-panel=join")
    assert joining.is_asking and joining.log == "4-6-1"
    begin = json.loads(unescape(re.search('data-begin="([^"]*)"', joining.room["panel"])[1]))["to"]
    pub.host("6-1")
    assert pub.see(f"along={begin['along']}&picks={begin['picks']}").is_asking
    assert not pub.see("room-panel=open").is_asking


def test_corrections_outlast_the_changes_that_a_room_keeps(monkeypatch):
    monkeypatch.setattr(limits, "ROOM_CHANGES", 2)
    pub = Pub(DICE)
    ann = pub.join("Ann")
    pub.host("4")
    ann.tap("roll")
    pub.host("4-1", "3-1", "3-1-1", "3-1-1-1", "3-1-1-1-1")
    assert pub.screen().points["Ann"] == 3


@pytest.mark.parametrize(
    ("game", "log"),
    [
        (CASES, "1-offer9000-refuse-100-offer20000-take"),
        (RATED, "bet10-offer5-take"),
        (DICE, "4-stop"),
        (CARDS, "7-higher-2"),
    ],
)
def test_the_hosts_wealth_reaches_no_follower(game, log):
    pub = Pub(f"{game}&utility=crra&risk=2&wealth=73519")
    ann = pub.join("Ann")
    for shown in (log.rpartition("-")[0], log):
        pub.host(shown)
        panel = ann.see("room-panel=open&share=here")
        assert "the host’s attitude: “Cautious”" in panel.part("panel")
        for seen in (pub.screen(), panel):
            sent = json.dumps(seen.sent).replace(str(seen.room["now"]), "") + seen.html
            assert not re.search(r"(?<![\d.])73[,.]?5(19|k)", sent)


@pytest.mark.parametrize(("wealth", "best", "points"), [(10, "Deal", 3), (10**7, "No Deal", 0)])
def test_votes_are_judged_under_the_hosts_wealth(wealth, best, points):
    pub = Pub(f"{CASES}&utility=crra&risk=2&wealth={wealth}")
    ann = pub.join("Ann")
    pub.host("1-offer20000")
    ann.tap("take")
    pub.host("1-offer20000-refuse")
    screen = pub.screen()
    assert screen.points["Ann"] == points and f"Best: {best}." in screen.text


def test_only_a_game_under_way_is_hidden_from_a_newcomer():
    def is_hidden(rest=""):
        seen = pub.see(rest)
        is_asked = "Is your picture behind" in seen.text
        assert is_asked != ("data-log" in seen.html) and not (is_asked and seen.room["game"])
        return is_asked

    pub = Pub(DICE)
    assert not is_hidden()
    pub.host("4")
    assert is_hidden() and is_hidden("utility=win")
    assert not any(map(is_hidden, ["room-delay=0", "room-screen=big", "room-screen=near"]))


# For each show: its rules, a rule to change, how it opens, and turns that may follow in this order.
# A turn is what leads to a decision, and the contestant's choice.
OFFERS = (500, 4000, 20_000, 60_000, 150_000)
EVENINGS = {
    "higher_lower": (
        f"{CARDS}&swap=no",
        "pairs=win",
        [],
        [(card, "higher") for card in ("2", "5", "7", "9", "Q")],
    ),
    "go_big": (
        f"{DICE}&board={'-'.join(['500', '2000'] * 8)}",
        "prize=900",
        [],
        [(face, "roll") for face in "31524"],
    ),
    "deal": (
        "/deal?v=1&cases=1-2-3-4-5-900-90000&rounds=1-1-1-1-1&banker=50-60-70-80-90",
        "utility=crra&risk=3",
        [],
        [(f"{case}-offer{offer}", "refuse") for case, offer in enumerate(OFFERS, 1)],
    ),
    "lucky13": (RATED, "unsure=60", ["bet10"], [(f"yU-offer{each}", "refuse") for each in OFFERS]),
}


@pytest.mark.parametrize("slip", ["wrong", "missed", "extra"])
@pytest.mark.parametrize("show", EVENINGS)
def test_a_mended_game_scores_as_the_clean_one(show, slip):
    """The model: a vote belongs to its turn, and is graded as a review of the true game has it."""
    chance = random.Random(show + slip)
    game, rule, opening, (*turns, last) = EVENINGS[show]
    place = chance.randrange(3)
    meant, other = turns[place : place + 2]
    true = [each for each in turns if slip == "missed" or each != other]
    entered = [each for each in turns if slip == "extra" or each != meant]

    def log(before, *more):
        return "-".join([*opening, *chain(*before), *more])

    def vote(before, turn):
        pub.host(log(before, turn[0]))
        pick = chance.choice(review(f"{pub.game}&log={log(before, turn[0])}").options).event
        ann.tap(pick)
        votes[meant if slip == "wrong" and turn == other else turn] = pick
        if chance.random() < 0.5:  # the wrong key, and Undo
            pub.host(log(before, turn[0], pick), log(before, turn[0]))
        pub.host(log([*before, turn]))

    pub, votes = Pub(game), {}
    ann = pub.join("Ann")
    for played, turn in enumerate(entered):
        vote(entered[:played], turn)
    pub.host(log(true))
    pub.game += f"&{rule}"
    vote(true, last)
    grades = [
        review(f"{pub.game}&log={log(true[:played], turn[0], votes[turn])}").steps[-1].grade
        for played, turn in enumerate([*true, last])
        if turn in votes
    ]
    row = f"Ann {sum(map(POINTS.get, grades))} {grades.count('best')} of {len(grades)}"
    assert row in ann.see("room-panel=open").part("panel")


def test_the_big_screen_says_when_nobody_voted():
    pub = Pub(DICE)
    pub.host("4", "4-stop")
    assert "Nobody voted Roll on best Stop contestant Scoreboard" in pub.screen().part("side")
