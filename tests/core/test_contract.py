"""What must hold for every registered show."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import review
from gameshow_core.model.rules import Chance, Choice
from gameshow_core.model.solver import Solver, Worth, rank
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.play.along import decisions
from gameshow_core.play.moments import valued
from gameshow_core.play.moves import play
from gameshow_core.play.practice import next_deal, others_event
from gameshow_core.play.replay import replay
from gameshow_core.shows import SHOWS, read_link
from tests.generated import RULES, SHOWS_AND_UTILITIES, UTILITIES, games
from tests.support.figures import figure
from tests.support.games import after, taps

every_show = pytest.mark.parametrize("show", SHOWS)
# A secret choice is no turn of a tree. tests/rivals holds that solver against its twin.
every_open_show = pytest.mark.parametrize("show", [name for name in SHOWS if name != "jeopardy"])


def look_ahead(solver, state):
    rules = solver.rules
    match rules.turn(state):
        case Choice(options, by) if by != solver.seat:
            afters = [rules.apply(state, event) for event in options]
            return solver.worth(max(afters, key=lambda after: round(solver.paid(after, by), 9)))
        case Choice(options):
            return rank([(e, solver.worth(rules.apply(state, e))) for e in options])[0].worth
        case Chance(outcomes):
            chances = [chance for _, chance in outcomes]
            assert sum(chances) == approx(1) and min(chances) >= 0
            worths = [solver.worth(rules.apply(state, event)) for event, _ in outcomes]
            values, *linear = zip(*worths, strict=True)
            means = [sum(c * x for c, x in zip(chances, xs, strict=True)) for xs in linear]
            return Worth(float(solver.utility.mix(values, chances)), *means)
        case over:
            return Worth.of_payout(over.to(solver.seat), solver.utility)


def test_every_show_has_generated_rules():
    assert set(RULES) == set(SHOWS)
    assert set(SMALL) == {name for name, show in SHOWS.items() if not show.for_the_win}


@every_open_show
@given(st.data())
def test_each_value_is_the_look_ahead_through_the_rules(show, data):
    game = replay(read_link(data.draw(games(show))))
    assert game.problem is None and game.payout is not None
    for moment in game.moments:
        assert moment.worth == approx(look_ahead(game.solver, moment.state), rel=1e-8, abs=1e-9)


@every_open_show
@given(st.data())
def test_a_shows_own_payouts_are_the_generic_ones(show, data):
    game = replay(read_link(data.draw(games(show))))
    state = data.draw(st.sampled_from(game.moments)).state
    generic = Solver.payouts(game.solver, state)
    assert {x: p for x, p in game.solver.payouts(state).items() if p} == approx(generic)


@pytest.mark.parametrize(("show", "utility"), SHOWS_AND_UTILITIES)
@given(data=st.data())
def test_start_plus_luck_plus_skill_plus_rivals_is_the_result(show, utility, data):
    link = data.draw(games(show, [utility]))
    found = review(link)
    episode, paid = read_link(link), found.payout
    # A share of a win is a chance of all of it.
    ending = ((0, 1), (1 - paid, paid)) if episode.show.for_the_win else ((paid,), (1,))
    total = found.steps[0].value + found.luck + found.skill + found.rivals
    assert total == approx(float(episode.utility.gamble(*ending)), abs=1e-6)
    assert all(step.skill <= 0 for step in found.steps)


@every_show
@given(st.data())
def test_best_play_has_no_skill_to_lose(show, data):
    game = replay(replace(read_link(data.draw(games(show))), log=()))
    chance = random.Random(data.draw(st.integers(0, 99)))
    while game.payout is None:
        event = others_event(game.solver, game.now.state, chance.random(), 0)
        game = after(game, event or game.options[0].event)
    assert game.skill == 0
    assert {judgement.grade for judgement in game.judgements} <= {"best"}
    assert game.moments == from_the_start(game.episode)[0]


def from_the_start(episode):
    moves, _, problem = play(episode.rules, episode.shown, episode.amount)
    return valued(episode.solver(), [None, *moves]), problem


@every_show
@given(st.data())
def test_a_replay_carried_on_is_the_one_played_from_the_start(show, data):
    whole, other = (read_link(data.draw(games(show))) for _ in range(2))
    places = st.integers(0, len(whole.log))
    cut, end = (whole.log[: data.draw(places)] for _ in range(2))
    for log in (cut, (*cut, "nonsense")):
        earlier = replay(replace(whole, log=log))
        for later in (
            replace(whole, log=end),
            replace(whole, at=len(end)),
            replace(whole, log=(*end, *whole.log)),
            replace(whole, utility=other.utility),
            replace(whole, seat=1),
            other,
        ):
            plain, problem = from_the_start(later)
            replay(replace(later, log=later.shown[:-1]))  # as the tap before would
            for ours in (earlier.on_to(later), replay(later), replay(later)):
                assert (ours.episode, ours.moments) == (later, plain)
                assert str(ours.problem) == str(problem)
                assert ours.decisions == len(decisions(later.rules, later.shown))


@pytest.mark.parametrize(
    "link",
    [
        "/lucky13?q=SSSSSSSS-U-U-90-G-30",
        "/higher_lower?calls=2&ranks=4&suits=2",
        "/go_big?board=250-H-500-1000-250&sides=3&prize=2000",
    ],
)
def test_luck_averages_nothing_over_every_game_even_with_poor_play(link):
    def mean_luck(game):
        if game.options:
            return mean_luck(after(game, game.options[1].event))
        if game.payout is not None:
            return game.luck
        return sum(p * mean_luck(after(game, event)) for event, p in game.turn.outcomes if p)

    assert mean_luck(replay(read_link(link))) == approx(0, abs=1e-7)


@every_show
@given(st.data())
def test_a_link_reads_back_as_the_same_episode(show, data):
    episode = read_link(data.draw(games(show)))
    assert read_link(episode.link) == read_link(episode.link.upper()) == episode


@every_show
@given(st.data())
def test_at_gives_nothing_later_away(show, data):
    episode = read_link(data.draw(games(show)))
    at = data.draw(st.integers(0, len(episode.log)))
    early, cut = (
        review(f"{episode.link}&at={at}"),
        review(replace(episode, log=episode.log[:at]).link),
    )
    assert replace(early, link="") == replace(cut, link="")


def test_practice_deals_fairly_and_a_changed_choice_keeps_the_luck():
    first = [next_deal(read_link(f"/go_big?practice={seed}")) for seed in range(600)]
    assert all(70 < first.count(face) < 130 for face in "123456")
    deals = {
        next_deal(read_link(f"/higher_lower?practice=4&log=7-{call}"))
        for call in ("lower", "higher", "swap")
    }
    assert len(deals) == 1
    assert next_deal(read_link("/higher_lower?practice=4&log=7")) is None


SMALL = {
    "deal": "cases=0-5-750-750-3000-90000&rounds=2-1-1&banker=20_45-60-70_100_125",
    "lucky13": "q=SSSSSSSS-U-U-90-G-30",
    "higher_lower": "calls=3&ranks=4&suits=2",
    "go_big": "board=250-H-500-1000-250-0&sides=3&prize=2000",
}


@pytest.mark.parametrize("show", SMALL)
@pytest.mark.parametrize("utility", UTILITIES)
def test_a_shows_fast_solver_agrees_with_the_default_one(show, utility):
    opening = f"/{show}?{SMALL[show]}&{utility}"
    episode = read_link(opening)
    slow = WalkingSolver(episode.rules, episode.utility)
    for seed in range(3):
        game = replay(read_link(list(taps(opening, random.Random(seed)))[-1]))
        for moment in game.moments:
            state = moment.state
            assert moment.worth == approx(slow.worth(state), rel=1e-8, abs=1e-9)
            assert game.solver.payouts(state) == approx(slow.payouts(state))
            best = [
                {o.event for o in each.options(state) if o.best} for each in (slow, game.solver)
            ]
            assert best[0] == best[1]


@every_show
@given(st.data())
def test_figures_add_up_as_they_are_shown(show, data):
    episode = read_link(data.draw(games(show)))
    game = replay(replace(episode, at=data.draw(st.integers(0, len(episode.log)))))
    *totals, values, changes = game.ledger
    sums = [totals, *zip(values, changes[1:], values[1:], strict=False)]
    for moment, shown in zip(game.moments, values, strict=True):  # a value never gives way
        if not re.search("[<>]", shown):
            scale, unit = (100, 0.1) if "%" in shown else (1, 1)
            assert float(figure(shown)) == approx(moment.worth.value * scale, abs=unit / 2 + 1e-6)
    for *parts, whole in sums:
        if not re.search("[<>]", "".join([*parts, whole])):  # "<0.1%" is no figure to add
            assert sum(map(figure, parts)) == figure(whole)
