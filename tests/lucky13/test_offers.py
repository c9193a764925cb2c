"""The least offer to take, and the card's rule for offers, against the live view."""

import random
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core.crib_sheet import sheet
from gameshow_core.cribs.ladder import ladder
from gameshow_core.lucky13 import Lucky13, Mix
from gameshow_core.lucky13.analyses.offers import Standing, least_offers
from gameshow_core.lucky13.offer_rule import SHARES, offer_rule
from gameshow_core.lucky13.ratings import MIXES
from gameshow_core.lucky13.rules import RANGE_NAMES, RANGES, range_of
from gameshow_core.model.offers import offer_of
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from gameshow_core.text.words import money
from tests.generated import UTILITIES
from tests.pages.conftest import Drawn


@given(
    mix=st.sampled_from(MIXES),
    bet=st.integers(6, 13),
    utility=st.sampled_from([*UTILITIES, "utility=debt"]),
    unsure=st.sampled_from([75, 60]),
    seed=st.integers(0, 10**6),
)
def test_the_least_offer_is_the_live_views_however_the_reveals_came(
    mix, bet, utility, unsure, seed
):
    game = read_link(f"/lucky13?q={''.join(mix.ratings)}&unsure={unsure}&{utility}")
    table = {
        Standing(each.wrong, each.unsure, each.guess): each.least
        for each in least_offers(game.rules, game.utility, mix, bet)
    }
    chance, log = random.Random(seed), [f"bet{bet}"]

    def advice(cents):
        return replay(replace(game, log=(*log, offer_of(cents / 100)))).options[0].event

    for question in chance.sample(range(1, 14), 13):
        standing = Standing.of(game.rules, replay(replace(game, log=tuple(log))).now.state)
        if standing.unsure or standing.guess:
            cents = round(100 * table.get(standing, 0))  # with more wrong, anything
            assert advice(cents) == "take" and (not cents or advice(cents - 1) == "refuse")
        log.append("ny"[chance.random() < game.rules.chances[question - 1]] + str(question))


def by_the_card(lines, table, rules, state):
    """The least to take, from the words alone."""

    def amount(words):
        return float(
            re.search(r"\$([\d,]*\d)|[Aa]ny", words).group(0).strip("$Aany").replace(",", "") or 0
        )

    hidden = [rules.chances[question - 1] for question in state.hidden]
    low, *_, high = [*RANGES[place := range_of(state.bet)]] * 2
    least, most = state.right + hidden.count(1), state.right + len(hidden)
    if most < low or least > high:
        return 0
    is_certain = low <= least and most <= high
    if not table:
        return amount(lines[is_certain])
    off = max(low - (likely := state.right + sum(hidden)), likely - high, 0)
    rows = {"Can’t": is_certain, "In": not off, "Up to ½": off <= 0.5, "Up to 1": off <= 1}
    name = next((name for name in rows if rows[name]), "Further")
    [row] = (row for row in table if row[0].startswith(name))
    return amount(row[table[0].index(f"On {RANGE_NAMES[place]}")])


@cache
def card(more=""):
    game = read_link(f"/lucky13?{more}")
    found = ladder(game.show, game.rules, game.utility).rungs
    return found[sheet(game).pick].offers


@pytest.mark.parametrize(
    ("ratings", "log"),
    [
        ("SSSUUUUUUUUGG", "bet10-yG-yG" + "-yU" * 7 + "-offer50000"),
        ("SSSUUUUUUUUGG", "bet10-nG-nG" + "-yU" * 7 + "-offer86000"),
        ("SSSSSSSSSSSSU", "bet13-offer420000"),
        ("UGGGGGGGGGGGG", "bet7" + "-nG" * 5 + "-yG" * 6 + "-yU-offer25000"),
    ],
)
def test_the_card_agrees_with_the_live_view_when_one_answer_is_in_doubt(ratings, log):
    game = replay(read_link(f"/lucky13?q={ratings}&log={log}"))
    assert card().rule.choose(game.episode.rules, game.now.state) == game.options[0].event


def test_an_all_or_nothing_card_needs_no_likely_score():
    target, win = (card(f"utility={each}").rule for each in ("target&target=30000", "win"))
    assert target.lines(money)[0].startswith("Take at least $30,000. Once the range is out")
    assert win.lines(money)[0] == "Take any offer." and "likely" not in str(win.lines(money))
    assert not target.table(money) and not win.table(money)


@pytest.mark.parametrize(
    ("mix", "bet", "utility"),
    [
        (Mix(3, 8, 2), 10, "money"),
        (Mix(1, 2, 10), 8, "crra&risk=3"),
        (Mix(9, 3, 1), 13, "debt"),
        (Mix(4, 0, 9), 8, "target&target=30500"),
    ],
)
def test_the_cards_rule_costs_what_it_says_in_a_walk_of_the_live_game(mix, bet, utility):
    game = read_link(f"/lucky13?q={''.join(mix.ratings)}&utility={utility}")
    rules, solver, utility = game.rules, game.solver(), game.utility
    only = np.array([each == mix for each in MIXES], float)
    rule, value, best, *_ = offer_rule(Lucky13(), utility, [bet] * len(MIXES), only)
    lines, offers = rule.lines(money), (rules.payout(bet, bet) * SHARES).round(2)
    table = rule.table(money)
    reached, ends = {rules.apply(rules.start(), f"bet{bet}"): 1.0}, []

    @cache
    def answers(state):
        least, playing_on = by_the_card(lines, table, rules, state), solver.worth(state).value
        for offer, event in ((least + 0.01, "take"), (least - 1, "refuse"))[: 1 + (least > 1)]:
            assert rule.choose(rules, rules.apply(state, offer_of(offer))) == event
        taking = utility.sure(offers)
        return np.where(offers >= least, taking, playing_on), np.maximum(taking, playing_on)

    for _ in range(12):
        before, reached = reached, defaultdict(float)
        for state, chance in before.items():
            for letter in (rules.rating(question) for question in state.hidden):
                for result, odds in (("y", rules.chance(letter)), ("n", 1 - rules.chance(letter))):
                    if odds:
                        reached[rules.apply(state, result + letter)] += (
                            chance * odds / len(state.hidden)
                        )
        ends += reached.items()
    chances = np.repeat([chance / 12 / len(offers) for _, chance in ends], len(offers))
    walked = np.concatenate([answers(state) for state, _ in ends], axis=1)
    assert utility.mix(walked, chances) == approx((value, best))
    assert 0.9 * best < value <= best


def test_the_view_gives_contestant_bs_standing_and_opens_it():
    page = Drawn("/lucky13?view=strategy&part=offers&bet=11")
    link = re.search(r'3 Unsure, 1 Guess<.*?href="\.([^"]*)"[^>]*>\$85,157<', page.html)[1]
    assert "The least offer to take: $85,157" in Drawn(link.replace("&amp;", "&")).text
    assert link.endswith("offer85157")


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("offer85156.25", "is just as good. The least offer to take: $85,156.25."),
        ("offer85156.254", "<$0.01 less than the offer"),
        ("offer85156", "$0.25 more than the offer of $85,156. The least offer to take: $85,157."),
    ],
)
def test_a_verdict_at_the_threshold_does_not_contradict_itself(more, said):
    log = "bet11-yG" + "-yU" * 5
    assert said in Drawn(f"/lucky13?q=SSSUUUUUUUUGG&log={log}-{more}").text


@pytest.mark.parametrize("utility", ["money", "debt&debt=30000"])
def test_the_card_owns_up_to_its_slips_and_links_the_exact_table(utility):
    found = sheet(read_link(f"/lucky13?utility={utility}"))
    offers = found.cribs[found.pick].offers
    assert len(offers.wrong) == len(offers.table[0]) - 1 and "Worth" not in offers.gives_up
    for each in offers.wrong:
        best, other = replay(read_link(each.link)).options
        assert best.value - other.value == approx(each.cost)
        assert each.why.startswith(f"The crib says “{other.event.capitalize()}”")
    assert "These are exact" in Drawn(offers.exact).text


def test_the_printed_card_names_its_sum_and_the_usual_mix_is_two_counts():
    page = Drawn("/learn?show=lucky13&part=cribs&utility=debt&debt=30000&usual=3-8-2")
    assert "For a player who counts money 3 times over, up to $30,000." in page.text
    assert "That leaves 2 to guess" in page.text and page.html.count("<option") < 50
