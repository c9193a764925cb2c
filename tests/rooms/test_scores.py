import pytest

import gameshow_core
from gameshow_core.rooms.room import Change, Room
from gameshow_core.rooms.scores import standings

FIRST, SECOND = Change(1, "a", "/go_big?log=4-3-stop"), Change(2, "b", "/go_big?log=4-3")
ROOM = Room(
    "room",
    "born",
    changes=(FIRST, SECOND),
    players={"ann": "Ann", "bob": "Bob", "cy": "Cy"},
    votes={
        ("a", "1_4"): {"ann": "roll", "bob": "stop", "cy": "no such option"},
        ("a", "2_3"): {"ann": "roll", "bob": "roll"},
        ("a", "2_6"): {"cy": "roll"},  # at a mistap, which the host took back
        ("b", "1_4"): {"ann": "stop", "bob": "roll"},
        ("b", "2_3"): {"bob": "roll"},  # where the contestant has yet to choose
    },
)


def board(now, decided):
    return [(s.place, s.player, s.points, s.picks) for s in standings(ROOM, now, decided)]


def test_points_add_up_over_games_for_the_decisions_that_were_made():
    assert board(SECOND, 1) == [(1, "ann", 6, 3), (1, "bob", 6, 3), (1, "", 6, 3), (4, "cy", 0, 0)]


def test_a_follower_who_is_behind_learns_nothing_from_it():
    assert {points for _, _, points, _ in board(FIRST, 0)} == {0}
    assert board(FIRST, 1) == [(1, "ann", 3, 1), (1, "", 3, 1), (3, "bob", 0, 1), (3, "cy", 0, 0)]


def test_what_was_given_up_is_what_a_review_says_of_the_latest_game():
    given_up = {each.player: each.given_up for each in standings(ROOM, SECOND, 1)}
    stopped = gameshow_core.review("/go_big?log=4-stop")
    assert stopped.skill < 0
    assert given_up == {"ann": pytest.approx(-stopped.skill), "bob": 0, "cy": 0, "": 0}
