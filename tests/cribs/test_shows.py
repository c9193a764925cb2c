import json
import random
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import multinomial

from gameshow_core import review
from gameshow_core.cli import main
from gameshow_core.compute import work
from gameshow_core.crib_sheet import sheet
from gameshow_core.cribs.ladder import ladder
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses.players import ordinary_shares, shares_around
from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.rules import NUMBERS, RANGES
from gameshow_core.lucky13.solver import bet_worths
from gameshow_core.lucky13.strategy import mix_scores
from gameshow_core.model.utility import Money
from gameshow_core.shows import read_link
from tests.cribs import readers
from tests.generated import RULES, UTILITIES

SMALL = {
    "go_big": RULES["go_big"],
    "deal": RULES["deal"],
    "higher_lower": RULES["higher_lower"].map(
        lambda rules: re.sub(r"calls=[34]&ranks=(1.|[7-9])", "calls=3&ranks=5", rules)
    ),
}


def check_ladder(episode):
    """Each rung loses less, and each slip is one by the solver, where the crib does as it says."""
    found = ladder(episode.show, episode.rules, episode.utility)
    values = [rung.value for rung in found.rungs]
    assert all(low < high for low, high in pairwise(values)) and values[-1] <= found.best
    for rung in found.rungs:
        assert rung.value + rung.loss == approx(found.best)
        for slip in rung.slips:
            options = episode.show.solver(slip.rules, episode.utility).options(slip.state)
            worth = {option.event: option.value for option in options}
            assert rung.crib.choose(slip.rules, slip.state) == slip.chosen
            assert (worth[slip.chosen], worth[slip.better]) == approx((slip.value, slip.best))
            assert slip.value < slip.best == approx(options[0].value)
    return found


@pytest.mark.parametrize("utility", UTILITIES)
@pytest.mark.parametrize("show", SMALL)
@settings(max_examples=3)
@given(data=st.data())
def test_a_cribs_value_is_a_plain_walks_by_its_sentence_and_by_its_policy(show, utility, data):
    rules = data.draw(SMALL[show])
    episode = read_link(f"/{show}?{rules}&{utility}")
    rules, utility = episode.rules, episode.utility
    for rung in check_ladder(episode).rungs:
        said = getattr(readers, show)(" ".join(rung.crib.lines(episode.money)), rules, utility)
        done = readers.walk(rules, utility, lambda state, _, c=rung.crib: c.choose(rules, state))
        assert (said, done) == approx((rung.value, rung.value), rel=1e-8)


@pytest.mark.parametrize(
    "link",
    [
        "/go_big?board=250-500-H-1000-250-750-H-500-1000&sides=4&prize=20000",
        "/go_big?board=250-500-250-1000-H-750-500-1000-500&sides=4&utility=crra&risk=2&wealth=2000",
        "/deal?cases=1-50-900-4000-4000-30000-90000&rounds=2-1-1-1&utility=crra&risk=3"
        "&banker=20_45_60-31_52_77-38_66_90-55_74_97",
        "/higher_lower?calls=4&ranks=6&suits=2",
    ],
)
def test_so_is_that_of_the_longer_cribs(link):
    episode = read_link(link)
    found = check_ladder(episode)
    assert len(found.rungs) > 2
    for rung in found.rungs:
        read, rule = getattr(readers, episode.show.name), " ".join(rung.crib.lines(episode.money))
        assert read(rule, episode.rules, episode.utility) == approx(rung.value)


@cache
def scores(rules):
    """The chance of each score, by walking the reveals."""
    reached = {rules.apply(rules.start(), "bet1"): 1.0}
    for _ in NUMBERS:
        following = {}
        for state, chance in reached.items():
            for event, step in rules.turn(state).outcomes:
                if step:
                    after = rules.apply(state, event)
                    following[after] = following.get(after, 0) + chance * step
        reached = following
    return {state.right: chance for state, chance in reached.items()}


@pytest.mark.parametrize("utility", UTILITIES)
def test_a_lucky_13_cribs_value_is_a_plain_walks_mean_over_the_mixes(utility):
    chance = random.Random(utility)
    unsure = chance.choice([75, 20])
    bonus, *prizes = (str(chance.randrange(500, 90_000, 500)) for _ in range(6))
    episode = read_link(
        f"/lucky13?unsure={unsure}&bonus={bonus}&prizes={'-'.join(prizes)}&{utility}"
    )
    walked = [scores(Lucky13(mix.ratings, unsure)) for mix in MIXES]

    def value(bet, ends):
        paid = [episode.rules.payout(bet, score) for score in ends]
        return episode.utility.gamble(paid, list(ends.values()))

    for rung in check_ladder(episode).rungs:
        bets = [readers.lucky13(" ".join(rung.crib.lines(episode.money)), mix) for mix in MIXES]
        assert bets == [rung.crib.number(mix) for mix in MIXES]
        values = list(map(value, bets, walked))
        assert (fmean(values), ordinary_shares() @ values) == approx((rung.unweighted, rung.value))


def test_it_finds_the_count_for_lucky_13_and_goes_on_to_beat_it():
    found = sheet(read_link("/lucky13"))
    assert found.cribs[found.pick].rule == (
        "Count 2 for a Sure and 1 for an Unsure. "
        "Under 7, bet on 7. From 7, bet on 10. From 19, bet on 13."
    )
    values = bet_worths(Lucky13(), Money(), mix_scores(75))[0]
    totals = np.array([2 * mix.sure + mix.unsure for mix in MIXES])
    ranges = [RANGES[2 + (total >= 7) + (total >= 19)] for total in totals.tolist()]
    # The count names a range; grant it the best number there.
    counted = [max(row[bet - 1] for bet in bets) for row, bets in zip(values, ranges, strict=True)]
    assert np.isclose(counted, values.max(axis=1)).sum() == 101
    assert found.best == approx(values.max(axis=1).mean())
    assert fmean(counted) < found.cribs[-1].value < found.best


def test_a_crib_is_costed_for_the_players_it_is_for(capsys):
    link, usual = "/lucky13?utility=target&target=30000", Mix(4, 0, 9)
    around = [multinomial.pmf(mix, 13, (np.array(usual) + 1 / 3) / 14) for mix in MIXES]
    assert shares_around(usual) == approx(around)
    values = bet_worths(Lucky13(), read_link(link).utility, mix_scores(75))[0]
    for more, shares in (("", ordinary_shares()), ("&usual=4-0-9", np.array(around))):
        assert main(["crib", link + more, "--json"]) == 0
        found = json.loads(capsys.readouterr().out)
        pick, best = found["cribs"][found["pick"]], values.max(axis=1)
        lost = best - values[range(105), [readers.lucky13(pick["rule"], mix) - 1 for mix in MIXES]]
        assert (found["best"], pick["loss"]) == approx((best.mean(), lost.mean()))
        assert (found["weighted_best"], pick["weighted_loss"]) == approx(
            (shares @ best, shares @ lost)
        )
        assert shares @ lost < 0.01 * (shares @ best) and pick["offers"]["lines"]
    assert main(["crib", f"{link}&usual=4-0-8"]) == 2 and "add up to 13" in capsys.readouterr().err


@pytest.mark.parametrize("utility", ["win", "target&target=30000", "target&target=20000"])
def test_no_bet_of_a_crib_is_as_good_for_the_goal_and_yet_reviewed_as_worse(utility):
    found = sheet(read_link(f"/lucky13?utility={utility}"))
    for mix in MIXES:
        options = review(f"/lucky13?q={''.join(mix.ratings)}&utility={utility}").options
        for crib in found.cribs[found.pick :]:
            [own] = (x for x in options if x.event == f"bet{readers.lucky13(crib.rule, mix)}")
            assert own.best or own.value != approx(options[0].value), (crib.rule, mix)


def test_it_finds_stopping_past_go_big_and_goes_on_to_beat_it(capsys):
    assert main(["crib", "/go_big", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    never, past, *_, last = found["cribs"]
    assert (never["rule"], round(never["value"], 2)) == ("Never stop.", 2455.75)
    assert past["rule"] == "Stop as soon as you are past Go Big."
    assert (round(past["value"], 2), round(found["best"], 2)) == (3092.56, 3103.16)
    assert past["gives_up"] == "Worth $3,093: gives up $10, which is 0.34% of best play’s $3,103."
    assert past["value"] < last["value"] < found["best"]
    for pitfall in past["wrong"]:
        best, other = review(pitfall["link"]).options
        assert best.value - other.value == approx(pitfall["cost"])


def test_other_rules_and_other_utilities_give_other_cribs():
    links = ("", "prize=56000", "utility=win", "utility=target&target=3000")
    rules = [sheet(read_link(f"/go_big?{link}")).cribs[-1].rule for link in links]
    assert len(set(rules)) == 4
    assert rules[2:] == [
        # A roll that cannot lose is as good for the goal, and the review prefers it.
        "Stop as soon as at least 1 of the 6 faces would send you home.",
        "Stop as soon as at least 1 of the 6 faces would send you home and the bank holds $3,000 "
        "or more.",
    ]


def test_higher_or_lowers_ladder_has_the_posts_strategies():
    values = [crib.value for crib in sheet(read_link("/higher_lower?utility=win")).cribs]
    assert values == approx([0.0815122, 0.0887389, 0.0895258], abs=5e-8)


def test_a_board_too_large_for_one_block_is_valued_as_a_small_one_is():
    """Two amounts in eighteen cases leave few enough states to walk."""
    cases = "-".join(["100"] * 15 + ["90000"] * 3)
    link = f"/deal?cases={cases}&rounds=5-6-4&banker=30_70-40_80-50_90"
    for utility in ("crra&risk=3", "target&target=12000"):
        episode = read_link(f"{link}&utility={utility}")
        for crib in sheet(episode).cribs:
            assert readers.deal(crib.rule, episode.rules, episode.utility) == approx(crib.value)


def test_the_command_in_words_ignores_the_log_and_names_a_bad_link(capsys):
    assert main(["crib", "/higher_lower?log=7-swap&currency=eur"]) == 0
    out = capsys.readouterr().out
    assert "2. Swap a first card of 4 to 10. Call higher on A to 6, and lower on 7 to K.\n" in out
    assert "A first card of 7. The crib says “Keep”, but “Swap” is worth €12.87 more." in out
    assert main(["crib", "/go_big?sides=1"]) == 2
    assert "sides" in capsys.readouterr().err


def test_progress_only_rises_and_the_answer_is_kept():
    episode, heard = read_link("/go_big?board=1-2-H-4-5-6-7&prize=31"), []
    with work.reporting(lambda fraction, _: heard.append(fraction)):
        found = ladder(episode.show, episode.rules, episode.utility)
    assert heard and heard == sorted(heard)
    assert ladder(episode.show, replace(episode.rules), episode.utility) is found
