"""What a viewer's picks say about them."""

from collections import Counter
from math import exp, log
from random import Random

import numpy as np
import pytest
from pytest import approx

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.deal.real.games import GAMES
from gameshow_core.deal.solver.lattice import Lattice
from gameshow_core.model.risk import GRID
from gameshow_core.model.utility import Crra, Loss, Money, Win
from gameshow_core.play.drills import drill
from gameshow_core.play.picks import Pick
from gameshow_core.profile import inference, profile
from gameshow_core.profile.contestants import in_their_seats, in_your_seat
from gameshow_core.profile.inference import infer
from gameshow_core.profile.leaks import BOLD, ODDS, TIMID
from gameshow_core.profile.placing import placed
from gameshow_core.profile.weighing import RIVALS
from gameshow_core.shows import read_link
from tests.pages.served import Site
from tests.people import players
from tests.people.players import exact_values, player
from tests.stored import GAME_3

WEALTH = Crra.wealth
MIX = "/lucky13?q=SSSUUUUUUUUGG"


def test_the_90_percent_interval_covers_the_truth_85_to_95_times_in_100():
    chance, every, said = Random(0), [], []
    for _ in range(40):
        risk = chance.uniform(-1.5, 6)
        values = exact_values(Crra(risk))
        for manner in (players.misjudging, players.fumbling, players.flawless):
            for picks in (25, 70):
                found = infer(player(values, manner, picks, chance.random()), WEALTH)
                if found.caution:
                    every.append(found.caution.low <= risk <= found.caution.high)
                    said += [every[-1]] * isinstance(found.attitude, Crra | Money)
    assert len(said) > 200
    assert 0.85 <= np.mean(every) <= 0.95 and 0.85 <= np.mean(said) <= 0.95


def test_the_values_tried_are_the_solvers_own():
    for row, utility in ((GRID.index(-1), Crra(-1)), (GRID.index(3), Crra(3)), (-1, RIVALS[-1])):
        ours = np.concatenate([each.values[row] for each in players.pool()])
        assert ours == approx(np.concatenate(exact_values(utility)), rel=1e-8, abs=1e-8)


def test_the_likelihood_is_that_of_plain_loops():
    picks = player(exact_values(Crra(2)), players.misjudging, 40, 1)
    rows = range(len(GRID))
    telling = [x for x in picks if len({x.values[row].argmax() for row in rows}) > 1]

    def chance(pick, row, noise, slip):
        values = pick.values[row]
        pulls = [exp((value / max(values) - 1) / noise) for value in values]
        meant = pulls[pick.events.index(pick.pick.event)] / sum(pulls)
        return (1 - slip) * meant + slip / len(values)

    manners = [(noise, slip) for noise in inference._NOISES for slip in inference._SLIPS]
    risks = (-1, 0.5, 2, 3.5, 10)
    slow = [
        sum(exp(sum(log(chance(x, GRID.index(risk), *how)) for x in telling)) for how in manners)
        for risk in risks
    ]
    found = infer(picks, WEALTH)
    ours = np.interp(risks, inference.RISKS, found.caution.likelihoods)
    assert found.telling == len(telling)
    assert ours / ours[2] == approx(np.array(slow) / slow[2], rel=1e-6)


@pytest.mark.parametrize("attitude", [Loss(100_000), Loss(25_000), Win()], ids=repr)
def test_an_attitude_that_no_caution_explains_is_named(attitude):
    picks = player(exact_values(attitude), players.flawless, len(players.pool()), 0)
    assert infer(picks, WEALTH).attitude == attitude


def test_few_picks_or_random_ones_are_too_few_to_say():
    values = exact_values(Crra(2))
    few = infer(player(values, players.flawless, 7, 0), WEALTH)
    assert (few.attitude, few.caution) == (None, None)
    assert infer([], WEALTH).attitude is None
    for seed in range(5):
        found = infer(player(values, players.guessing, 120, seed), WEALTH)
        assert found.attitude is None and found.is_erratic


def test_a_show_in_which_attitudes_agree_says_nothing_of_one():
    picks = [x for seed in range(12) for x in players.positions("/higher_lower?calls=3", seed)]
    found = profile(placed(picks), Money())
    assert found.picks > 20 and found.inferred.telling == 0 and not found.inferred.attitude
    assert {leak.lean for leak in found.leaks} == {ODDS}


def test_a_thousand_picks_take_one_solve_for_each_attitude_and_show_progress(monkeypatch):
    link = (
        "/deal?cases=1-5-50-500-1000-5000-20000-50000-100000&rounds=2-1-1-1-1&banker=40-50-60-70-80"
    )
    picks = placed([pick for seed in range(200) for pick in players.positions(link, seed)])
    solves, heard, whole = Counter(), [], Lattice.__init__

    def counted(lattice, cases):
        solves[len(cases)] += 1
        whole(lattice, cases)

    monkeypatch.setattr(Lattice, "__init__", counted)
    with work.reporting(lambda fraction, doing: heard.append(fraction)):
        assert profile(picks, Crra(2)).picks == 1_000
    # With the viewer's own, and without those so bold that they need no solve.
    assert solves == {9: 1 + sum(risk > 0 for risk in GRID) + len(RIVALS)}
    assert heard == sorted(heard) and len(set(heard)) > 20 and heard[-1] > 0.9


@pytest.mark.parametrize(
    ("link", "event", "kind", "lean"),
    [
        (MIX, "bet13", "The bet", BOLD),
        ("/lucky13?q=SUUUUUUUGGGGG", "bet9", "The bet", TIMID),
        (MIX, "bet12", "The bet", ODDS),
        (MIX, "bet1", "The bet", ODDS),
        ("/showdown?log=95", "spin", "Spinning again", BOLD),
        ("/jeopardy?scores=20000-5000-1000", "a20000", "The wager", BOLD),
        ("/jeopardy?scores=14800-11000-10400", "a0", "The wager", TIMID),
        ("/go_big?log=4", "stop", "Stopping", TIMID),
        (f"{players.DEAL}&log=1-100-offer200000", "refuse", "Refusing the offer", BOLD),
        (f"{players.DEAL}&log=1-100-offer9000", "take", "Dealing", TIMID),
    ],
)
def test_a_costly_pick_is_too_bold_too_timid_or_neither(link, event, kind, lean):
    [leak] = profile(placed([Pick(link, event)]), Money()).leaks
    assert (leak.kind, leak.lean, leak.times) == (kind, lean, 1)


def test_leaks_add_up_and_the_worst_comes_first():
    picks = [Pick(MIX, "bet9"), *(Pick(f"{MIX}&practice={n}", "bet13") for n in (1, 2))]
    worst, _ = profile(placed([*picks, Pick("/go_big?log=4", "roll")]), Money()).leaks
    assert (worst.lean, worst.times) == (BOLD, 2)
    assert worst.cost == approx(2 * (69_615.5548 - 25_028.2288))


def test_saved_games_add_their_picks_but_the_first_at_a_position_stands():
    first = Pick("/go_big?v=1&practice=7&log=4", "stop")
    games = [
        "/go_big?practice=7&log=4-roll-6-stop&utility=win&picks=",
        "/go_big?log=4-6-1-4&picks=1_4_stop-2_6__-3_1_roll",
        "/go_big?log=4-stop&picks=",
    ]
    found = [("-".join(x.episode.log), x.event) for x in placed([first], games)]
    assert found == [("4", "stop"), ("4-roll-6", "stop"), ("4", "stop"), ("4-6-1", "roll")]


def test_what_is_no_pick_is_left_out_and_so_are_the_oldest(monkeypatch):
    links = ("/nothing?log=1", "", "/go_big?log=4-stop", "/go_big?log=9", "/go_big?sides=0&log=4")
    odd = [Pick(link, "stop") for link in links]
    odd += [Pick("/go_big?log=4", "<b>"), Pick("/go_big?log=1", "4"), Pick("/lucky13?q=SS", "bet9")]
    assert placed(odd, links) == []
    monkeypatch.setattr(limits, "PROFILE_PICKS", 2)
    kept = placed([Pick(f"/go_big?log={face}", "stop") for face in "146"])
    assert [each.episode.log for each in kept] == [("1",), ("4",)]


def test_the_viewer_is_set_beside_the_real_contestants():
    picks = [Pick(f"/deal?{GAME_3}", "refuse"), Pick(f"{players.DEAL}&log=1-100-offer9", "take")]
    offers, yours, theirs = in_your_seat(placed(picks))
    assert (offers, yours) == (1, 0) and 0.6 < theirs < 1
    above = sum(x.amount > x.state.mean * 1.000001 for game in GAMES for x in game.offers)
    assert in_their_seats(Money()) == (3_885, above, 557)


@pytest.mark.parametrize(
    ("link", "picks"),
    [
        ("/go_big?log=4-6-stop", []),
        ("/go_big?practice=3&utility=win&log=4-roll-6", [("practice=3&log=4", "roll", ["1"])]),
        ("/go_big?log=4-6-1&at=2&along=1&picks=1_4_stop-2_6__", [("log=4", "stop", ["1_4"])]),
    ],
)
def test_a_screen_names_the_viewers_picks_and_holds_nothing_later(link, picks):
    sent = Site().whole_screen(link)["body"]["picks"]
    assert sent == [{"pick": [f"/go_big?v=1&{at}", event], "at": by} for at, event, by in picks]


@pytest.mark.parametrize("show", ["showdown", "jeopardy"])
def test_picks_for_the_win_show_leaks_and_say_nothing_of_an_attitude(show):
    found = drill(read_link(f"/{show}"), 1)
    pick = Pick.of(found.episode, found.obvious.chosen.event)
    made = profile(placed([pick]), Crra(2))
    assert made.inferred.telling == 0
    assert [leak.cost for leak in made.leaks] == approx([found.obvious.cost])
