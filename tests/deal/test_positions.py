"""Which board a position is read from, and that it makes no difference."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from pytest import approx

from gameshow_core.compute import work
from gameshow_core.deal import Deal
from gameshow_core.deal.real.games import GAMES
from gameshow_core.deal.solver.induction import Induction
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.deal.solver.solution import playing_on_each, solution
from gameshow_core.model.utility import Crra, Loss, Money, Target, Win
from gameshow_core.play.moves import play
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from gameshow_core.text.numbers import plain
from tests.support.games import after


def states(rules, seed=1):
    log = map(plain, random.Random(seed).sample(rules.cases, len(rules.cases) - 1))
    return [rules.start(), *(move.after for move in play(rules, log).moves)]


@pytest.fixture
def solved_sizes(monkeypatch):
    sizes, levels = [], Induction.levels
    monkeypatch.setattr(
        Induction, "levels", lambda self: sizes.append(len(self.board.cases)) or levels(self)
    )
    work.forget()
    return sizes


def test_a_late_viewer_solves_only_what_is_left(solved_sizes):
    rules = Deal("us")
    game, solver = states(rules), DealSolver(rules, Crra(2))
    assert [solver.is_quick(state) for state in game[:9]] == [False] * 7 + [True] * 2
    assert solver.worth(game[15]).value > 0
    assert solved_sizes == [15]


@pytest.mark.parametrize("first", [0, 2])
def test_a_tap_during_a_solve_waits_for_it_and_starts_no_other(monkeypatch, first):
    rules, utility, sizes = Deal(), Crra(2), []
    game, begun, tapped = states(rules), Event(), Event()
    alone = DealSolver(rules, utility).playing_on(game[3])
    work.forget()
    levels = Induction.levels

    def held_up(induction):
        sizes.append(len(induction.board.cases))
        begun.set()
        assert tapped.wait(30)
        return levels(induction)

    monkeypatch.setattr(Induction, "levels", held_up)
    monkeypatch.setattr("gameshow_core.deal.solver.induction._HEAVY", 20)
    with ThreadPoolExecutor(1) as earlier:
        earlier.submit(DealSolver(rules, utility).playing_on, game[first])
        assert begun.wait(30)
        with work.reporting(lambda *_: tapped.set()):
            assert DealSolver(rules, utility).playing_on(game[3]) == approx(alone, rel=1e-9)
    assert len(sizes) == 1


def test_a_whole_game_takes_three_solves_and_agrees_with_a_late_viewer(solved_sizes):
    rules, utility = Deal(), Crra(3)
    game = states(rules)
    late = [DealSolver(rules, utility).playing_on(state) for state in game[3:][::-1]][::-1]
    assert max(solved_sizes) == 20
    work.forget()
    solved_sizes.clear()
    followed = [DealSolver(rules, utility).playing_on(state) for state in game]
    assert solved_sizes == [22, 17, 12]
    assert all(DealSolver(rules, utility).is_quick(state) for state in game)
    assert solution(rules.board, utility).nbytes < 2**20
    batch = playing_on_each(rules.board, utility, [rules.board.mask(x.left) for x in game])
    assert followed == [approx(tuple(worth), rel=1e-9) for worth in batch.T]
    assert followed[3:] == [approx(worth, rel=1e-9) for worth in late]


def test_the_mean_is_what_a_solve_gives_where_no_offer_beats_it():
    rules = Deal()
    game, solver = states(rules), DealSolver(rules, Money())
    values = playing_on_each(rules.board, Money(), [rules.board.mask(x.left) for x in game])[0]
    assert solver.is_worth_the_mean
    assert [solver.worth(state).value for state in game] == approx(values, rel=1e-12)


def test_a_heavy_solve_reports_its_progress(solved_sizes):
    heard = []
    with work.reporting(lambda fraction, _doing: heard.append(fraction)):
        playing_on_each(Deal().board, Crra(2), [])
    assert heard == sorted(heard) and heard[0] < 0.01 and heard[-1] == approx(1, abs=1e-4)


def test_a_replay_gives_the_latest_moments_first_and_the_same_ones_in_the_end(solved_sizes):
    link = f"{GAMES[2].link}&utility=crra&risk=2&at=22"
    game = replay(read_link(link))
    assert game.options == () and game.now.judgement.grade == "best"
    assert 1 < len(game.at_hand) < len(game.moments) and not after(game, "50").is_at_hand
    assert max(solved_sizes) < 22
    assert game.moments[0].worth.value + game.luck + game.skill == approx(game.now.worth.value)
    again = replay(read_link(link))
    assert again.is_at_hand
    assert [each.luck for each in game.moments] == approx([each.luck for each in again.moments])


@pytest.mark.parametrize(
    "utility", [Money(), Crra(2), Loss(150), Win(), *map(Target, (0, 90, 150, 1e6))], ids=repr
)
@pytest.mark.parametrize("cases", [(100, 100, 300), (0, 100, 300)])
def test_the_least_offer_is_taken_and_a_penny_less_is_not(utility, cases):
    rules = Deal(cases=cases, rounds=(1,), banker=((90,),))
    solver, start = DealSolver(rules, utility), rules.start()
    least = solver.least_offer(start)
    for amount, answer in ((least, "take"), (least - 0.01, "refuse")):
        assert solver.options(rules.apply(start, f"offer{amount}"))[0].event == answer
