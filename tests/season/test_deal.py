import csv
import random
import re
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from pytest import approx
from scipy.interpolate import CubicSpline
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import bernoulli

from gameshow_core import BadInput, review
from gameshow_core.cli import main
from gameshow_core.compute import curves, work
from gameshow_core.deal.real.games import GAMES, RULES
from gameshow_core.deal.real.records import records
from gameshow_core.deal.season import HOOK, caution, wording
from gameshow_core.deal.season.batches import Batch, Positions
from gameshow_core.deal.season.scoring import FEW, scored_together
from gameshow_core.deal.solver import positions
from gameshow_core.deal.solver.values import rough_values_at, values_at
from gameshow_core.model.rules import Over, events_of
from gameshow_core.model.utility import Cara, Crra, Custom, Loss, Money, Target, Win
from gameshow_core.play.season_hook import SeasonHook
from gameshow_core.season import Row, decisions, read_table, study
from gameshow_core.season.entries import read_entry
from gameshow_core.season.study import rank
from gameshow_core.shows import read_link
from gameshow_core.text.search import finder
from pages.site.season.sources import sample
from tests.pages.conftest import Drawn

SMALL = "/deal?cases=0-10-10-500-4000-20000-90000&banker=30_60-50_110-80&rounds="


@pytest.fixture(scope="module")
def real():
    return sample("real").ranking(Money()).season()


def rows_of(links):
    return [Row(number, {"link": link}) for number, link in enumerate(links, 1)]


def random_game(link, chance):
    """With offers in mid-round, rounds without one, and refusals left unsaid."""
    rules, log = read_link(link).rules, []
    state = rules.start()
    while not isinstance(turn := rules.turn(state), Over):
        event = chance.choice(events_of(turn))
        if chance.random() < 0.2:
            event = chance.choice([f"offer{chance.randrange(30_000)}", f"{state.left[0]:g}"])
        if implied := rules.implied(state, event):
            state = rules.apply(state, implied)
        state = rules.apply(state, event)
        log.append(event)
    return f"{link}&log={'-'.join(log)}"


def test_the_real_games_give_the_reference_values(real):
    found = real.findings["deal"]
    assert [game.payout for game in real.games] == [game.payout for game in GAMES]
    assert round(np.mean([game.payout for game in real.games]), 2) == 16_164.40
    assert (found.deals, found.decisions) == (557, 3_885)
    fit, checks = found.fit, found.checks
    assert (round(fit.risk, 3), round(fit.noise, 3)) == (1.496, 0.242)
    assert round(fit.log_likelihood, 2) == -1_296.67
    assert round(checks.money_log_likelihood, 2) == -1_338.20
    assert (checks.poorer_wealth, round(checks.poorer_risk, 2)) == (10_000, 0.64)
    assert (round(checks.called_right, 3), round(checks.always_refusing, 3)) == (0.848, 0.857)
    third = found.contestants[2]
    assert (round(third.low, 2), round(third.high, 2)) == (1.09, 3.32)
    assert [
        (round(100 * r.low), round(100 * r.median), round(100 * r.high)) for r in found.rounds
    ] == [percents[::2] for percents in RULES.banker]
    limits = " ".join(wording.limits(found))
    assert all(words in limits for words in ("0.64", "84.8%", "85.7%", "not random", "drama"))


def test_the_splines_agree_with_exact_solves(real):
    found = real.findings["deal"]
    offers = [offer for game in GAMES for offer in game.offers]
    batch = Batch([Positions(RULES.board, [o.state.left for o in game.offers]) for game in GAMES])
    amounts = np.array([offer.amount for offer in offers])
    took = np.array([offer.answer == "take" for offer in offers])
    firsts = np.cumsum([0, *(len(game.offers) for game in GAMES[:-1])])
    low, high = np.array([(each.low, each.high) for each in found.contestants], float).T
    for risk in (found.fit.low, found.fit.high, 2.75, 9.25):
        pulls = np.log(amounts / batch.playing_on(Crra(risk)))
        all_right = np.logical_and.reduceat((pulls >= 0) == took, firsts)
        assert all_right[(low < risk - 0.05) & (risk + 0.05 < high)].all()
        assert ((low < risk + 0.05) & (risk - 0.05 < high))[all_right].all()
        if risk < 2:
            drop = found.fit.log_likelihood - caution.best_noise(pulls, took)[1]
            assert drop == approx(1.92, abs=0.15)
    assert 0 < found.interpolation_error < 0.01


@pytest.mark.parametrize("utility", [Crra(-1), Crra(1.5), Crra(10), Crra(3, 5_000)], ids=repr)
def test_counting_the_pennies_as_alike_moves_no_value_by_half_of_what_the_splines_may(utility):
    board = RULES.board.narrowed((*RULES.board.cases[:10], *RULES.board.cases[10::2]))
    masks = range(1, 2 ** len(board.cases))
    rough, exact = rough_values_at(board, utility, masks), values_at(board, utility, masks)
    assert np.abs(rough / exact - 1).max() < 0.01 / 2


@pytest.mark.parametrize("knots", [(-2, 0, 10), (-2, 0, 0.002, 10), caution.GRID])
def test_a_spline_is_scipys(knots):
    rows = np.random.default_rng(1).normal(size=(len(knots), 3))
    ours, risks = curves.Spline(knots, rows), np.linspace(-2, 10, 97)
    assert np.array([ours(risk) for risk in risks]) == approx(CubicSpline(knots, rows)(risks))


@pytest.mark.parametrize("peak", [-2, 0.003, 0.7, 6, 10])
def test_a_search_by_splines_ends_where_a_plain_one_does(peak):
    chance = np.random.default_rng(1)
    turns = chance.uniform(-4, 12, 4_000)

    def pulls(risk):
        return np.arcsinh(risk) - np.arcsinh(turns)

    took = pulls(peak) + chance.logistic(0, 0.2, len(turns)) > 0
    found = caution.sought(pulls, took, (-2, 0, 10), within=1e-3)
    assert found == approx(caution.likeliest(pulls, took), abs=1e-3)


@pytest.mark.parametrize(
    "utility",
    [Money(), Crra(2), Cara(9_000), Win(), Target(4_000), Custom(), Loss(4_000)],
    ids=repr,
)
@pytest.mark.parametrize("rounds", ["2-2-1", "0-3-2"])
def test_games_scored_together_are_as_their_reviews(utility, rounds):
    chance = random.Random(rounds)
    rows = rows_of(random_game(SMALL + rounds, chance) for _ in range(FEW + 5))
    scores = scored_together([read_entry(row, utility) for row in rows])
    assert len(scores) == len(rows)
    for score in scores.values():
        alone = review(score.entry.episode.link)
        expected = (alone.steps[0].value, alone.skill, alone.luck, alone.payout)
        assert (score.start, score.skill, score.luck, score.payout) == approx(expected, abs=1e-6)


def test_among_many_games_a_bad_one_is_named_and_an_unfinished_one_has_no_rank():
    link, chance = f"{SMALL}2-2-1", random.Random(1)
    logs = ("take", "10-10-10", "500-offer1e3-take", "0-10-offer5-take-take", "0-10-offer5")
    good = [random_game(link, chance) for _ in range(FEW)]
    ranking = rank(rows_of([*(f"{link}&log={log}" for log in logs), *good]))
    assert [each.cause[:7] for each in ranking.problems] == [f"Event {n}" for n in (1, 3, 2, 5)]
    assert [game.row for game in ranking.games if not game.skill_rank] == [5]
    assert len(ranking.games) == FEW + 1


def test_a_span_ends_where_the_exact_verdict_turns():
    link = f"{SMALL}2-2-1&log=10-500-offer12000-refuse-0-20000-offer24000-take"
    both = f"{SMALL}2-2-1&log=10-500-offer40000-refuse-0-20000-offer10-take"
    fits, none = study(rows_of([link, both])).findings["deal"].contestants
    assert (none.low, none.high) == (None, None) and -2 < fits.low < fits.high < 10

    def perfect(risk):
        return review(f"{link}&utility=crra&risk={risk:.3f}").skill == 0

    risks = (fits.low - 0.03, fits.low + 0.03, fits.high - 0.03, fits.high + 0.03)
    assert [perfect(risk) for risk in risks] == [False, True, True, False]


def test_the_fit_finds_the_risk_of_simulated_people():
    chance = np.random.default_rng(1)
    turns = chance.uniform(-2, 8, 4_000)

    def pulls(risk):
        return 0.2 * (risk - turns)

    took = pulls(2.5) + chance.logistic(0, 0.3, len(turns)) > 0
    fit = caution.fit(pulls, took)
    assert (fit.risk, fit.noise) == approx((2.5, 0.3), rel=0.1)
    # The twin seeks both at once, and takes its interval from the curvature at the peak.
    twin = minimize(lambda x: -bernoulli.logpmf(took, expit(pulls(x[0]) * x[1])).sum(), (2, 2))
    assert (fit.risk, 1 / fit.noise) == approx(twin.x, abs=1e-3)
    assert fit.high - fit.low == approx(2 * 1.96 * twin.hess_inv[0, 0] ** 0.5, rel=0.1)


def test_boldness_after_bad_luck_is_claimed_only_where_the_intervals_part(real):
    found = real.findings["deal"]
    bad, good = found.fortunes
    unlucky = [o for game in GAMES for o in game.offers if o.state.mean < RULES.start().mean]
    assert (bad.decisions, bad.decisions + good.decisions) == (len(unlucky), 3_885)
    assert bad.refused == approx(np.mean([offer.answer == "refuse" for offer in unlucky]))
    assert wording.luck(found).startswith("People were bolder")
    alike = replace(found, fortunes=(replace(bad, fit=good.fit), good))
    assert wording.luck(alike).startswith("These games do not show")


def test_answers_that_rule_out_no_caution_name_none():
    small = "/deal?cases=1-10-100&rounds=1&banker=50&log=1-offer20-"
    found = study(rows_of([f"{small}take", f"{small}refuse"])).findings["deal"]
    assert (found.fit.low, found.fit.high) == (-2, 10)
    assert wording.fitted(found).endswith("no caution can be ruled out.")
    assert "wealth" not in " ".join(wording.limits(found))
    assert wording.rounds_table(found)[1] == ("1", "2", "36%", "36%")


def test_the_command_takes_a_game_column_and_copes_without_a_deal(tmp_path, capsys):
    file = tmp_path / "deals.csv"
    file.write_text(f"game,date,link\n7,2005-10-31,{SMALL}2-2-1&log=0-10-offer5-10-500-4000-20000")
    assert main(["season", str(file)]) == 0
    out = capsys.readouterr().out
    assert "£90,000" in out and "no caution is likeliest" in out and "not random" not in out


def test_the_slow_part_reports_progress_that_only_rises():
    ranking, heard = (
        rank(rows_of([f"{SMALL}2-2-1&log=0-10-offer9-refuse-10-500-offer30000-take"])),
        [],
    )
    with work.reporting(lambda fraction, _: heard.append(fraction)):
        ranking.findings("deal")
    assert heard == sorted(heard) and heard[-1] > 0.5


def test_the_page_lists_the_real_games_ten_at_a_time(real):
    page = Drawn("/season?list_of=deal&list_order=payout&list_find=2006&list_page=2")
    in_2006 = sorted((g for g in GAMES if g.date.year == 2006), key=lambda game: -game.payout)
    assert f"11–20 of {len(in_2006)}" in page.text and f"£{in_2006[10].payout:,.0f}" in page.text
    ranks = re.search('aria-label="Ranks.*?</table>', page.html)[0]
    assert ranks.count('href="./deal?v=1&amp;log=') == 10 and "Fits caution" in page.text
    assert page.action("Next")["to"] == {"list_of": "deal", "list_page": "3"}
    saved = list(csv.DictReader(page.saved("Ranks: Deal or No Deal").splitlines()))
    assert [float(row["payout"]) for row in saved] == [game.payout for game in in_2006]


def test_the_page_opens_on_what_the_real_games_won_and_what_their_decisions_cost(real):
    found, text = real.findings["deal"], Drawn("/season").text
    by_money, fitted = (decisions("real", each) for each in (Money(), Crra(found.fit.risk)))
    assert len(by_money) == 3_885 and (by_money.chosen == "take").sum() == 557
    costs = [each.cost.sum() / len(GAMES) for each in (by_money, fitted)]
    assert (found.costs.money, found.costs.fitted) == approx(costs)
    assert "won £16,164 on average, where best play averages £25,712" in text
    assert f"decisions cost £{costs[0]:,.0f} a game" in text
    assert f"best (1.5), the same decisions cost £{costs[1]:,.0f} a game" in text
    assert "Usual share" not in text  # which Strategy has

    spans = [(each.low, each.high) for each in found.contestants if each.low is not None]
    assert sum(low <= 0 <= high for low, high in spans) == 200
    assert (by_money.groupby("row").cost.sum() == 0).sum() == 200
    assert "Played perfectly 200 of 755" in text


def test_the_real_decisions_take_one_solve(monkeypatch):
    solves, solve = [], positions.playing_on_each
    monkeypatch.setattr(positions, "playing_on_each", lambda *x: solves.append(1) or solve(*x))
    monkeypatch.setattr(positions, "solution", None)
    third = decisions(records(Money()), Crra(2)).query("name == 'Game 3, 2 November 2005'")
    assert len(solves) == 1 and set(third.date) == {date(2005, 11, 2)}
    assert third[["round", "offer", "mean", "value_refuse"]].round(2).to_numpy().tolist()[2:] == [
        [3, 11_500, 42_172.77, 25_109.18],
        [4, 22_000, 48_612.56, 25_931.93],
        [5, 33_000, 57_750.10, 24_441.95],
    ]


@pytest.mark.parametrize(
    "typed",
    ["2 Nov 2005", "2nd november, 2005", "2005-11-02", "Nov 2 2005", "02/11/2005", "game 3"],
)
def test_a_game_is_found_by_its_date_however_that_is_typed(typed):
    assert [game.number for game in GAMES if finder(typed).search(game.name)] == [3]


def test_both_lists_search_and_the_games_download_whole(real):
    for link in ("/season?list_of=deal&list_find=", "/deal?view=games&find="):
        listed = Drawn(f"{link}2 Nov 2005").in_order.partition("data-csv")[2].partition("</table>")
        assert re.findall(r">(Game \d+), [^<]*</a>", listed[0]) == ["Game 3"]
    hidden, shown = (
        Drawn(f"/deal?view=games&results={x}").saved("Real games") for x in ("no", "yes")
    )
    assert "won" not in hidden and len(read_table(hidden.encode())) == 755
    assert shown.splitlines()[3].startswith('"Game 3, 2 November 2005",2005-11-02,2900.0,5,33000.0')


def test_decisions_are_found_as_a_replay_finds_them_and_so_is_a_bad_event():
    chance = random.Random(1)
    for episode in (read_link(random_game(f"{SMALL}2-2-1", chance)) for _ in range(20)):
        assert HOOK.made(episode) == SeasonHook().made(episode)
    with pytest.raises(BadInput, match="Event 2, 'take'"):
        HOOK.made(read_link(f"{SMALL}2-2-1&log=0-take"))
