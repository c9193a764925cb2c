"""A slow, obvious Go Big or Go Home that shares no code with the solver, and games to try it on."""

from functools import cache
from math import isclose
from typing import NamedTuple

from hypothesis import strategies as st

from gameshow_core.go_big.rules import START, GoBig
from gameshow_core.model.utility import Cara, Crra, Custom, Loss, Money, Target, Win
from tests.support.gambles import mix, sure

amounts = st.sampled_from([0, 0.1, 0.7, 250, 500, 750, 1_000, 1_234.56, 40_000])
games = st.builds(
    GoBig,
    prize=st.sampled_from([0, 500, 10_000, 56_000]),
    keep=st.booleans(),
    sides=st.integers(2, 12),
    board=st.lists(st.one_of(amounts, amounts, st.none()), min_size=1, max_size=6).map(tuple),
)
UTILITIES = [
    Money(),
    Win(),
    *(Target(target) for target in (0, 0.8, 1_500, 25_000)),
    *(Crra(risk, 1_000) for risk in (-2, 0, 1, 10)),
    Cara(700),
    Custom((500, 2_000, 10_000), (40, 50, 100)),
    Loss(750),
]
utilities = st.sampled_from(UTILITIES)

ODD_GAMES = [
    GoBig(sides=12, board=(250, None, 1_000)),  # more sides than spaces
    GoBig(prize=500, board=(250, 500, 750, 100, 1_000)),  # no Go Home
    GoBig(board=(None, None)),  # no prize
    GoBig(sides=2, board=(500,)),
    GoBig(sides=2, board=(500, None, None, 250)),  # no way to Go Big
]


class Play(NamedTuple):
    """One way that a game can go."""

    chance: float
    faces: tuple[int, ...]
    result: str  # "big", "home" or "stop"
    bank: float  # before the last roll, unless the player stops
    payout: float


def bank(rules, won):
    return round(sum(rules.board[space - 1] for space in won), 6)


def grand(rules, won):
    return round(rules.prize + (bank(rules, won) if rules.keep else 0), 6)


def ends_game(rules, space, won):
    return space == 0 or rules.board[space - 1] is None or space in won


class Twin:
    def __init__(self, rules, utility):
        self.rules, self.utility = rules, utility
        self.rolling = cache(self._rolling)
        self.stops, self.best = cache(self.stops), cache(self.best)

    def paid(self, amount, big=False):
        return sure(self.utility, amount), amount, float(amount > 0), float(big)

    def _rolling(self, space, won):
        """Value, expected winnings, chance of winning anything, chance of Go Big."""
        rules, after = self.rules, []
        for face in range(1, rules.sides + 1):
            to = (space + face) % (len(rules.board) + 1)
            if to == 0:
                after.append(self.paid(grand(rules, won), big=True))
            elif ends_game(rules, to, won):
                after.append(self.paid(0))
            else:
                after.append(self.best(to, won | {to}))
        values, *others = zip(*after, strict=True)
        value = mix(self.utility, values)
        return value, *(sum(figures) / rules.sides for figures in others)

    def stops(self, space, won):
        stop, roll = self.paid(bank(self.rules, won)), self.rolling(space, won)
        for mine, other in zip(stop[:2], roll[:2], strict=True):
            if not isclose(mine, other, rel_tol=1e-9):
                return mine > other
        return True

    def best(self, space, won):
        stops = self.stops(space, won)
        return self.paid(bank(self.rules, won)) if stops else self.rolling(space, won)


def plays(rules, stops=lambda space, won: False, faces=(), won=frozenset()):
    """Every way that a game can go on after `faces`."""
    for face in range(1, rules.sides + 1):
        rolled = (*faces, face)
        space, chance = sum(rolled) % (len(rules.board) + 1), rules.sides ** -len(rolled)
        if space == 0:
            yield Play(chance, rolled, "big", bank(rules, won), grand(rules, won))
        elif ends_game(rules, space, won):
            yield Play(chance, rolled, "home", bank(rules, won), 0)
        elif stops(space, won | {space}):
            kept = bank(rules, won | {space})
            yield Play(chance, rolled, "stop", kept, kept)
        else:
            yield from plays(rules, stops, rolled, won | {space})


def choices(rules):
    """Every reachable position at which the player decides, by walking the rules."""
    layer = {START}
    while layer:
        after = {rules.apply(state, str(face)) for state in layer for face in rules.faces}
        layer = {state for state in after if not state.over}
        yield from sorted(layer, key=lambda state: (state.used, state.space))


def after(rules, log):
    state = rules.start()
    for event in log:
        state = rules.apply(state, str(event))
    return state


def won(state):
    return frozenset(space for space in range(state.used.bit_length()) if state.used >> space & 1)
