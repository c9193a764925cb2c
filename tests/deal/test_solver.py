"""The fast solver against its slow twin, on small boards that are split as large ones are."""

import random
from itertools import combinations

import numpy as np
import pytest

from gameshow_core.compute import work
from gameshow_core.deal.board import Board, Call
from gameshow_core.deal.solver import lattice, outlook
from gameshow_core.deal.solver.solution import playing_on_each, solve
from gameshow_core.deal.solver.values import values_at
from gameshow_core.model.utility import Cara, Crra, Custom, Loss, Money, Target, Win
from tests.deal.twin import Twin

UTILITIES = [
    Money(),
    Win(),
    Target(),
    Target(0),
    Target(500),
    *(Crra(risk) for risk in (-2, 0, 1, 1 - 1e-12, 1 + 1e-9, 2)),
    Crra(10, 1),
    Crra(-2, 1),
    Crra(10, 1e9),
    Cara(1),
    Cara(2_000),
    Cara(),
    Cara(1e9),
    Custom(),
    Custom((100, 1_000, 50_000), (1, 50, 60)),
    *(Loss(reference) for reference in (0, 500, 25_000, 1e9)),
    Loss(25_000, 10, 0.5),
]
AMOUNTS = (0, 0, 0.01, 1, 100, 500, 1_000, 25_000, 25_000, 50_000, 250_000, 1e6, 1e9)


def random_board(seed, sizes=(2, 7)):
    chance = random.Random(seed)
    cases = sorted(map(float, chance.choices(AMOUNTS, k=chance.randint(*sizes))))
    percents = (0, 12.5, 50, 50, 80, 100, 100, 130, 400)
    calls = [
        Call(left, tuple(chance.choices(percents, k=chance.randint(1, 5))))
        for left in range(len(cases) - 1, 1, -1)
        if chance.random() < 0.7
    ]
    return Board(tuple(cases), tuple(calls))


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    splits = {4: (2, 2), 5: (3, 2), 6: (3, 1, 2), 7: (3, 2, 2), 9: (5, 2, 2)}
    monkeypatch.setattr(lattice, "parts_of", lambda cases: splits.get(cases, (cases,)))
    monkeypatch.setattr(lattice, "SMALL_PART", 2)
    monkeypatch.setattr(lattice, "part", lattice.Part)
    monkeypatch.setattr(lattice, "STRIP", 4)
    monkeypatch.setattr(lattice, "THREADED", 7)
    yield
    work.forget()


@pytest.mark.parametrize("utility", UTILITIES, ids=repr)
def test_every_position_is_worth_what_the_twin_says(utility):
    for seed in range(7):
        board = random_board(f"{utility}{seed}")
        twin, solution = Twin(board, utility), solve(board, utility)
        sizes = range(1, len(board.cases) + 1)
        positions = sorted({left for size in sizes for left in combinations(board.cases, size)})
        masks = [board.mask(left) for left in positions]
        batch = playing_on_each(board, utility, masks)
        assert values_at(board, utility, masks) == pytest.approx(batch[0], rel=1e-8, abs=1e-9)
        for left, found in zip(positions, batch.T, strict=True):
            wanted = pytest.approx(twin.playing_on(left), rel=1e-8, abs=1e-9)
            assert solution.playing_on(left) == wanted, (board, left)
            assert tuple(found) == wanted


@pytest.mark.parametrize("utility", UTILITIES, ids=repr)
def test_best_play_ends_where_the_twin_does(utility):
    for seed in range(4):
        board = random_board(f"{seed}{utility}")
        ends = Twin(board, utility).payouts(board.cases)
        found = outlook.outlook(board, utility)
        for amount in {amount for _, amount in ends} | set(found.payouts):
            ours = sum(p for paid, p in found.payouts.items() if paid <= amount * (1 + 1e-11))
            twins = sum(p for (_, paid), p in ends.items() if paid <= amount * (1 + 1e-11))
            assert ours == pytest.approx(twins), board
        for call in found.rounds:
            here = [(paid, p) for (left, paid), p in ends.items() if left == call.left]
            assert call.deals == pytest.approx(sum(p for _, p in here))
            assert call.paid == pytest.approx(sum(paid * p for paid, p in here))


@pytest.mark.parametrize("utility", [Crra(2), Target(), Win(), Loss()], ids=repr)
def test_the_least_offer_is_the_first_whole_percent_that_the_twin_takes(utility):
    board = Board((0, 1, 100, 5_000, 25_000, 60_000, 250_000), (Call(4, (50,)), Call(2, (80,))))
    twin = Twin(board, utility)

    def least(left):
        offers = ((percent, percent * sum(left) / len(left) / 100) for percent in range(201))
        return next((p for p, offer in offers if twin.answer(left, offer).event == "take"), np.inf)

    for call in outlook.outlook(board, utility).rounds:
        each = [least(left) for left in combinations(board.cases, call.left)]
        assert call.least == tuple(np.quantile(each, (0.1, 0.5, 0.9), method="inverted_cdf"))


@pytest.mark.parametrize("utility", [Crra(2), Target(30_000), Win()], ids=repr)
def test_pooled_offers_keep_the_figures_that_matter(utility, monkeypatch):
    monkeypatch.setattr(outlook, "EXACT", 0)
    cases = (0, 1, 5, 20, 100, 29_900, 30_050, 30_100, 90_000)
    board = Board(cases, (Call(6, (60, 99)), Call(3, (50, 100)), Call(2, (100,))))
    worth = Twin(board, utility).playing_on(cases)
    amounts, chances = np.transpose([*outlook.outlook(board, utility).payouts.items()])
    assert chances.sum() == pytest.approx(1)
    assert amounts @ chances == pytest.approx(worth.expected, rel=1e-11)
    assert chances[amounts > 0].sum() == pytest.approx(worth.win_probability, rel=1e-11)
    close = 1e-11 if utility.is_chance else 1e-5
    assert utility.gamble(amounts, chances) == pytest.approx(worth.value, rel=close)
