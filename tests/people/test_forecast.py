"""The chance that a real contestant deals."""

from dataclasses import asdict, replace

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize

from gameshow_core import review
from gameshow_core.deal import Deal
from gameshow_core.deal.forecast import fitting
from gameshow_core.deal.forecast.fitted import SHIPPED
from gameshow_core.deal.forecast.judging import ROUND_ALONE, ROUND_AND_OFFER, WHOLE, judged
from gameshow_core.deal.forecast.terms import TERMS, standing_call
from gameshow_core.deal.real.games import GAMES
from tests.pages.served import Site
from tests.stored import GAME_3, B

ANSWERS = fitting.real_answers()
SAMPLE = fitting.sample_of(ANSWERS)
FOLDS = np.array([each.game.number % 10 for each in ANSWERS])
ROUND_5 = GAME_3.removesuffix("-offer33000")


def test_it_reaches_its_mark_on_games_that_it_has_not_seen():
    marks = judged().marks
    assert marks[WHOLE].log_likelihood >= -890 and marks[WHOLE].called_right >= 0.895
    assert len(SHIPPED.rounds) + len(SHIPPED.weights) <= 16
    assert marks[ROUND_ALONE] == approx((-1_098.4, 0.857), rel=5e-4)
    assert marks[ROUND_AND_OFFER] == approx((-913.0, 0.893), rel=5e-4)


def test_a_folds_own_answers_play_no_part_in_its_forecast(monkeypatch):
    monkeypatch.setattr(fitting, "FOLDS", 1)
    own = FOLDS == 0
    # Answers that any search which saw them would choose another term for.
    planted = SAMPLE.design(["the £250,000 in play"])[:, -1] > 0
    tampered = replace(SAMPLE, took=np.where(own, planted, SAMPLE.took))
    assert fitting.choose_terms(tampered) != fitting.choose_terms(SAMPLE)
    honest, tempted = (fitting.held_out(each, FOLDS)[own] for each in (SAMPLE, tampered))
    assert (honest == tempted).all()


def test_the_shipped_coefficients_are_the_commands():
    fresh = fitting.fit(ANSWERS)
    assert fresh.weights == approx(SHIPPED.weights, abs=2e-6)
    for ours, theirs in zip(*(map(asdict, x.rounds) for x in (fresh, SHIPPED)), strict=True):
        assert ours.pop("usual") == approx(theirs.pop("usual"), abs=2e-6)
        assert ours == approx(theirs, abs=2e-6)


def test_the_chances_are_those_of_a_general_optimiser():
    design, signs = SAMPLE.design(list(SHIPPED.weights)), np.where(SAMPLE.took, 1, -1)

    def loss(weights):
        return np.logaddexp(0, -signs * (design @ weights)).sum() + weights @ weights / 200

    theirs = 1 / (1 + np.exp(-design @ minimize(loss, np.zeros(design.shape[1])).x))
    assert [SHIPPED.at(each.call).chance for each in ANSWERS] == approx(theirs, abs=1e-4)


def test_it_is_calibrated():
    bands = judged().calibration
    assert sum(band.offers for band in bands) == 3_885
    assert all(band.dealt.mean == approx(band.forecast, abs=0.06) for band in bands)


def test_each_surprise_opens_at_its_offer():
    surprises = judged().surprises
    assert sum(each.answer.took for each in surprises) == len(surprises) / 2
    for answer, chance in surprises:
        found = review(answer.link)
        assert found.steps[-1].event == f"offer{answer.call.offer:g}" and chance < 0.2
        assert found.forecast == {"take": SHIPPED.at(answer.call).chance}


def test_an_offer_read_from_its_log_is_the_one_that_the_rules_reach():
    offers = [offer for game in GAMES for offer in game.offers]
    ours = [(x.call.offer, x.call.left, x.call.mean, x.took) for x in ANSWERS]
    assert ours == [(x.amount, x.state.left, x.state.mean, x.answer == "take") for x in offers]


def test_the_terms_are_what_their_names_say():
    call = standing_call(Deal(), GAME_3.removeprefix("log=").split("-"))
    assert call[:3] == (5, 33_000, (0.5, 750, 3_000, 35_000, 250_000))
    assert set(call.before) - set(call.left) == {50, 100, 100_000}
    known = {
        "the offer against the average case": np.log(33_000 / 57_750.1),
        "the offer against the worst case": np.log(33_500 / 500.5),
        "the offer against the middle case": np.log(33_500 / 3_500),
        "the offer against the last": np.log(33_500 / 22_500),
        "the spread of the cases": np.std(call.left) / 57_750.1,
        "the share of cases that do not beat the offer": 0.6,
        "the top prize just lost": 0,
    }
    assert {name: TERMS[name](call) for name in known} == approx(known)


def test_a_higher_offer_is_never_less_tempting():
    for *_, call, _ in ANSWERS[::40]:
        offers = (0, 0.01, 500, 9_999, 10_000, 60_000, 1e10)
        chances = [SHIPPED.at(call._replace(offer=offer)).chance for offer in offers]
        assert chances == sorted(chances) and 0 < chances[0] < chances[-1] <= 1


def test_the_reasons_are_true_and_on_the_side_of_the_forecast():
    said = set()
    for *_, call, _ in ANSWERS:
        why, chance = SHIPPED.at(call).why, SHIPPED.at(call).chance
        said.add(why)
        assert why.startswith("Most deal") == (chance > 0.6)
        assert "just fallen" not in why or (call.offer < call.earlier[-1] and chance <= 0.6)
        assert "just jumped" not in why or (call.offer > call.earlier[-1] and chance >= 0.4)
        assert "a lot to lose" not in why or (call.offer > call.left[0] + 1_000 and chance >= 0.4)
        assert SHIPPED.at(call).has_footing
    assert "Most deal here: there is a lot to lose, and the offer is high for this board." in said


@pytest.mark.parametrize(
    "link",
    [
        "/deal",
        f"/deal?{ROUND_5}",
        f"/deal?{GAME_3}-refuse",
        f"/deal?{GAME_3}-take-250000-35000-0.5-offer1200",
        "/deal?edition=itv&log=1-5-10-50-100-offer900",
        "/deal?rounds=5-5&banker=30-40&log=1-5-10-50-100-offer900",
        "/deal?cases=1-5-900&rounds=1&banker=50&log=1-offer300",
        f"/lucky13?{B}",
    ],
)
def test_a_review_has_none_unless_an_offer_stands_on_the_british_board(link):
    assert review(link).forecast is None


def test_the_live_view_shows_it_only_beside_advice_and_where_it_has_footing():
    site = Site()

    def page(query):
        return site.whole_screen(f"/deal?{query}")["body"]["html"]

    chance = site.get("/api/review", params={"link": f"/deal?{GAME_3}"}).json()["forecast"]["take"]
    assert f"{chance:.0%} deal" in page(GAME_3) and "British contestants" in page(GAME_3)
    for hidden in ("along=5", "along=5&picks=5_offer33000_take", "practice=1", "fix=3"):
        assert "gs-forecast" not in page(f"{GAME_3}&{hidden}")
    for unheard_of in (f"{ROUND_5}-offer200000", f"{GAME_3}-750-offer30000"):
        assert "No forecast" in page(unheard_of) and "% deal" not in page(unheard_of)
