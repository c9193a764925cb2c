"""The 755 games that ship with the package."""

import random
from importlib.resources import files

import numpy as np
import pytest
from pytest import approx

from gameshow_core.deal import SHOW
from gameshow_core.deal.editions import UK
from gameshow_core.deal.real.banker import real_offers
from gameshow_core.deal.real.games import GAMES, RULES
from gameshow_core.deal.real.records import records
from gameshow_core.deal.solver import induction
from gameshow_core.model.rules import Over
from gameshow_core.model.utility import Crra, Money, Target
from gameshow_core.play.moves import play
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link


def test_every_game_replays_to_its_recorded_payout():
    for game in GAMES:
        played = play(RULES, game.log.split("-"))
        assert (played.problem, RULES.turn(played.state)) == (None, Over(game.payout)), game.name


def test_the_totals():
    answers = [offer.answer for game in GAMES for offer in game.offers]
    assert (len(GAMES), len(answers), answers.count("take")) == (755, 3_885, 557)
    assert np.mean([game.payout for game in GAMES]) == approx(16_164.40, abs=0.005)


def test_the_default_banker_is_the_real_offers_percentiles():
    rounds = real_offers().to_frame().groupby("round")["percent"]
    each = [np.quantile(percents, (0.1, 0.3, 0.5, 0.7, 0.9)).round() for _, percents in rounds]
    assert tuple(map(tuple, each)) == UK.banker


def test_the_licence_is_beside_the_data():
    assert "Will Sutton" in (files("gameshow_core.deal.real") / "deal-uk.LICENSE").read_text()


def test_a_game_is_known_by_its_link_under_any_attitude_but_not_other_rules():
    for game in GAMES[::15]:
        assert read_link(f"{game.link}&utility=crra&at=0").example.name == game.name
    assert read_link(f"{GAMES[0].link}&banker=1-1-1-1-1-1").example is None


@pytest.mark.parametrize("utility", [Money(), Crra(2), Target()], ids=repr)
def test_the_batch_says_what_a_replay_says(utility):
    settings = "&".join(map("=".join, utility.settings().items()))
    for record in random.Random(1).sample(records(utility), 6):
        game = replay(read_link(f"{record.game.link}&{settings}"))
        assert (record.luck, record.skill) == approx((game.luck, game.skill), abs=1e-6)
        refusals = [each.cost for each in game.judgements if each.chosen.event == "refuse"]
        assert record.refusal == approx(max(refusals, default=0), abs=1e-6)


def test_the_featured_games_take_no_solve(monkeypatch):
    monkeypatch.delattr(induction.Induction, "levels")
    episodes = [read_link(example.link) for example in SHOW.featured()]
    best, luckiest, costliest = (each.example.name for each in episodes)
    # 13,000 taken on a mean of 12,500, and 28,000 refused on a mean of 23,211.
    assert best.startswith("Game 40,") and costliest.startswith("Game 14,")
    assert next(game.payout for game in GAMES if game.name == luckiest) == 250_000
