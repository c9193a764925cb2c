"""Sealed links, playing along and the working, for every show."""

from dataclasses import replace
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import BadInput, review
from gameshow_core.play.along import Along, decisions, read_picks, score
from gameshow_core.play.replay import replay
from gameshow_core.play.working import work_out
from gameshow_core.shows import SHOWS, read_link
from tests.generated import SHOWS_AND_UTILITIES, games

every_show = pytest.mark.parametrize("show", SHOWS)


def sealed(episode):
    return f"/{episode.show.name}?{urlencode(episode.sealed_params())}"


@every_show
@settings(max_examples=15)
@given(st.data())
def test_a_sealed_link_is_the_same_game_and_as_long_as_any_other(show, data):
    episode = read_link(data.draw(games(show)))
    link = sealed(episode)
    assert read_link(link) == read_link(f"({link.upper()}).") == episode
    assert len(link) == len(sealed(replace(episode, log=episode.log[:1])))


def test_a_damaged_seal_is_refused():
    link = sealed(read_link("/go_big?log=4-6-1-4-stop"))
    assert review(link).payout == 4_000
    for damaged in (*(link[:cut] for cut in range(21, len(link))), link.replace("=", "=a", 2)[:-1]):
        with pytest.raises(BadInput):
            review(damaged)
    with pytest.raises(BadInput, match="cut short or damaged"):
        review(link[:-9])


@every_show
@settings(max_examples=15)
@given(st.data())
def test_picking_as_the_contestant_did_gives_up_what_they_did(show, data):
    game = replay(read_link(data.draw(games(show))))
    episode = game.episode
    found = [
        each for each in decisions(episode.rules, episode.log) if each.choice.by == episode.seat
    ]
    picks = read_picks("-".join(f"{each.key}_{each.made}" for each in found))
    along = Along.of(found, picks)
    scored = score(game.solver, along.picked)
    assert along.asking is None and len(scored.rounds) == len(game.judgements)
    assert (scored.yours, scored.theirs) == approx((-game.skill, -game.skill))


def test_luck_does_not_count_and_a_pass_or_second_pick_scores_nothing():
    def scored(last):
        game = replay(read_link(f"/go_big?log=1-1-2-6-5-{last}"))
        picks = read_picks("1_1__-2_1_roll-3_2_roll-4_6_roll-5_5_roll-5_5_stop")
        return score(
            game.solver, Along.of(decisions(game.episode.rules, game.episode.log), picks).picked
        )

    won, lost = scored(1), scored(2)
    assert (won.yours, won.theirs, len(won.rounds)) == approx((125, 125, 4))
    assert (lost.yours, lost.squares) == (won.yours, "🟩🟩🟩🟨🟨")


@pytest.mark.parametrize(("show", "utility"), SHOWS_AND_UTILITIES)
@settings(max_examples=4)
@given(data=st.data())
def test_the_working_adds_up(show, utility, data):
    game = replay(read_link(data.draw(games(show, [utility]))))
    episode = game.episode
    for moment in game.moments:
        working = work_out(game.solver, moment.state, episode.amount)
        _, chances, values = zip(*working.outcomes, strict=True)
        assert sum(chances) == approx(1)
        assert episode.utility.mix(values, chances) == approx(moment.worth.value, abs=1e-6)
        digits = episode.rounding(working.value).digits
        *parts, allowance = working.parts(digits)
        assert sum(parts) + allowance == approx(round(moment.worth.value, digits), abs=1e-7)
        assert parts == approx(
            [c * v for c, v in zip(chances, values, strict=True)], abs=10**-digits
        )
        assert not allowance or episode.utility.name in ("crra", "cara", "custom", "loss")
