"""What Rules does for a show that says little."""

from dataclasses import dataclass

import pytest

from gameshow_core import Chance, Choice, Over, Rules
from gameshow_core.lucky13 import Lucky13
from gameshow_core.model.show import Show
from gameshow_core.play.episode import read_episode
from gameshow_core.play.moves import play
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from gameshow_core.text.query import Query


@dataclass(frozen=True)
class Coin(Rules):
    def start(self):
        return "choosing"

    def turn(self, state):
        if state == "choosing":
            return Choice(("stop", "toss"))
        if state == "toss":
            return Chance((("heads", 0.5), ("tails", 0.5)))
        return Over({"stop": 40, "heads": 100, "tails": 0}.get(state, state))

    def apply(self, state, event):
        return event


class Haggling(Coin):
    """The player may settle for any amount, and the host may hand one over."""

    takes_unlisted = True

    def outside(self, event):
        return event.startswith("gift")

    def apply(self, state, event):
        return int(event[4:]) if event[:4] in ("gift", "take") else event


def replayed(rules, log):
    return replay(read_episode(Show("coin", "Coin", rules), Query({"log": log})).checked())


@pytest.mark.parametrize(
    ("log", "message"),
    [
        ("TOSS-stop", "Event 2, 'stop': that cannot come next. What can: Heads, Tails."),
        ("stop-toss", "Event 2, 'toss': the game is over."),
        ("toss-a_b", "Event 2, 'a_b': unknown event; events are letters, digits and full stops."),
    ],
)
def test_an_event_that_turn_does_not_list_never_reaches_apply(log, message):
    played = play(Coin(), log.split("-"))
    assert (str(played.problem), played.state) == (message, log.split("-")[0].lower())


@pytest.mark.parametrize(
    ("log", "skill", "luck", "grades"),
    [("take30", -20, 0, ["blunder"]), ("gift30", 0, -20, []), ("take70", 0, 20, ["best"])],
)
def test_an_unlisted_choice_is_a_decision_and_an_outside_event_is_luck(log, skill, luck, grades):
    game = replayed(Haggling, log)
    assert (game.skill, game.luck) == (skill, luck)
    assert [judgement.grade for judgement in game.judgements] == grades


def test_implied_events_are_moves_too():
    episode = read_link("/go_big?log=4-6")
    moves = play(episode.rules, episode.log).moves
    assert [(move.event, move.position, move.implied) for move in moves] == [
        ("4", 1, False),
        ("roll", 1, True),
        ("6", 2, False),
    ]


def test_a_flagged_event_is_also_named_in_the_shows_words():
    problem = replay(read_link(f"/lucky13?q={'S' * 13}&log=bet7-nG")).problem
    assert str(problem) == "Event 2, 'nG': no Guess answer is still hidden."
    assert problem.words == "Event 2, Guess wrong: no Guess answer is still hidden."


def test_a_reveal_by_rating_is_alike_any_question_of_that_rating():
    rules = Lucky13(("S", "U", "U"))
    assert [rules.alike("yU", other) for other in ("y2", "y1", "n2")] == [True, False, False]
    assert not rules.alike("y2", "y3")


def test_an_example_is_known_by_its_game():
    show = read_link("/lucky13").show
    for example in show.examples:
        assert read_link(f"{example.link}&utility=win&at=2").example == example
        assert read_link(example.link.replace("q=S", "q=G")).example is None
