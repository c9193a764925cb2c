"""The walking solver against a recursive twin, and the faults that it names."""

import gc
import random
import tracemalloc
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.model.rules import Chance, Choice, Over, Rules
from gameshow_core.model.solver import Solver, Worth, rank
from gameshow_core.model.utility import Cara, Crra, Custom, Loss, Money, Target, Win
from gameshow_core.model.walk import ShowFault, WalkingSolver
from gameshow_core.model.walk.graph import walk
from gameshow_core.shows import read_link

UTILITIES = [Money(), Win(), Target(500), Crra(3, 100), Crra(-2, 100), Cara(200), Custom()]
UTILITIES += [Loss(300)]


@dataclass(frozen=True, eq=False)
class Made(Rules):
    """Rules from two functions. Each is a game of its own to the cache."""

    turns: object
    moves: object = lambda state, event: state + 1
    first: object = 0
    surely_ends = True  # so that no test here depends on the clock

    def start(self):
        return self.first

    def turn(self, state):
        return self.turns(state)

    def apply(self, state, event):
        return self.moves(state, event)


def random_game(seed, size):
    """States are numbers and an event names a higher one. Few payouts, so that ties abound."""
    chance, turns = random.Random(seed), {}
    for state in range(size):
        later = range(state + 1, size)
        events = tuple(map(str, chance.sample(later, min(len(later), chance.randint(1, 5)))))
        weights = [1, *(chance.choice([0, 1, 1, 2]) for _ in events[1:])]
        if not events or (state > 3 and chance.random() < state / size):
            turns[state] = Over(chance.choice([0, 300, 300, 500, 900]))
        elif chance.random() < 0.5:
            turns[state] = Choice(events)
        else:
            odds = [weight / sum(weights) for weight in weights]
            turns[state] = Chance(tuple(zip(events, odds, strict=True)))
    return Made(turns.get, lambda state, event: int(event))


def twin(rules, utility):
    @cache
    def worth(state):
        match rules.turn(state):
            case Over(payout):
                return Worth.of_payout(payout, utility)
            case Choice(options):
                return rank([(e, worth(rules.apply(state, e))) for e in options])[0].worth
            case Chance(outcomes):
                odds = [chance for _, chance in outcomes]
                values, *rest = zip(
                    *(worth(rules.apply(state, e)) for e, _ in outcomes), strict=True
                )
                means = (sum(p * x for p, x in zip(odds, xs, strict=True)) for xs in rest)
                return Worth(float(utility.mix(values, odds)), *means)

    return worth


@given(st.integers(0, 10**6), st.sampled_from([6, 30, 400]), st.sampled_from(UTILITIES))
def test_worth_and_payouts_are_the_recursions_even_where_the_start_never_leads(seed, size, utility):
    rules = random_game(seed, size)
    solver, expected = WalkingSolver(rules, utility), twin(rules, utility)
    for state in range(min(size, 12)):
        assert solver.worth(state) == approx(expected(state), rel=1e-9, abs=1e-9)
        assert solver.payouts(state) == approx(Solver.payouts(solver, state))


@pytest.mark.parametrize("width", [1, 40])  # valued one by one, and together
def test_a_tie_goes_to_the_larger_average_and_then_to_the_first_listed(width):
    ends = {
        "small": Over(100),
        "first": Chance((("200", 0.5), ("400", 0.5))),
        "second": Over(300 + 1e-8),
        **{str(amount): Over(amount) for amount in (200, 400)},
        0: Chance(tuple((f"at{n}", Fraction(1, width)) for n in range(width))),
    }
    rules = Made(lambda s: ends.get(s, Choice(("small", "first", "second"))), lambda s, e: e)
    assert WalkingSolver(rules, Win()).payouts(0) == approx({200: 0.5, 400: 0.5})


def test_a_game_far_deeper_than_pythons_stack():
    def turn(state):
        if state in (-1, 20_000):
            return Over(max(state, 0))
        return Chance((("on", 0.9999), ("out", 0.0001)))

    solver = WalkingSolver(Made(turn, lambda s, e: s + 1 if e == "on" else -1), Money())
    assert solver.worth(0).win_probability == approx(0.9999**20_000)
    assert solver.payouts(0)[20_000] == approx(0.9999**20_000)


@pytest.mark.parametrize(
    "link",
    ["/higher_lower?calls=2&ranks=5&suits=2", "/go_big?board=250-H-500-1000&sides=3&prize=2000"],
)
def test_it_agrees_with_a_shows_own_solver(link):
    game = read_link(f"{link}&utility=crra&risk=2&wealth=500")
    start = game.rules.start()
    assert WalkingSolver(game.rules, game.utility).worth(start) == approx(
        game.solver().worth(start)
    )


def fault_of(rules):
    with pytest.raises(ShowFault) as caught:
        WalkingSolver(rules, Money()).worth(rules.start())
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        (Chance((("a", 0.6), ("b", 0.3))), "the chances sum to 0.9, not 1"),
        (Chance((("a", 1.5), ("b", -0.5))), "the chance of 'b' is negative (-0.5)"),
        (Chance((("a", 1), ("b", nan))), "the chance of 'b' is not a number"),
        (Chance((("a", "1"),)), "(event, chance) pairs"),
        (Chance(("a", 1.0)), "(event, chance) pairs"),
        (Chance({"a": 1.0}), "(event, chance) pairs"),
        (Chance(()), "no outcomes"),
        (Chance((("a", 0.5), ("a", 0.5))), "'a' is listed twice"),
        (Choice(()), "no options"),
        (Choice("stop"), "a tuple of events, not 'stop'"),
        (Choice(("go", "go")), "'go' is listed twice"),
        (Choice(("Stop",)), "'Stop' must be text made of lower-case"),
        (Choice(("a-b",)), "'a-b' must be"),
        (Choice((1, 2)), "event 1 must be"),
        (Choice((["a"],)), "event ['a'] must be"),
        (Over(-5), "the payout is negative (-5)"),
        (Over(nan), "the payout is not a number"),
        (Over(inf), "the payout is too large"),
        (Over(10**400), "the payout is too large"),
        (Over(None), "the payout is missing"),
        (Over("5"), "the payout is '5', not a number"),
        (None, "turn returned None, not a Choice"),
    ],
)
def test_a_bad_turn_is_named_with_its_state_and_the_way_there(turn, words):
    fault = fault_of(Made(lambda state: Choice(("go",)) if state < 2 else turn))
    assert fault.startswith("Made, in the state 2 (after go-go): ") and words in fault


def test_a_cycle_is_named_where_it_begins():
    ring = {0: 1, 1: 2, 2: 3, 3: 1}
    rules = Made(
        lambda s: Choice(("stop", f"to{ring[s]}")) if s in ring else Over(1),
        lambda s, e: ring[s] if e != "stop" else -1,
    )
    assert "state 1 (after to1): a cycle: to2-to3-to1 leads back here" in fault_of(rules)
    assert "state 0: a cycle: go leads" in fault_of(Made(lambda s: Choice(("go",)), lambda s, e: s))


def test_an_unhashable_state_is_named():
    go = lambda state: Choice(("go",))  # noqa: E731
    assert "'go' leads to the unhashable state [0]" in fault_of(Made(go, lambda s, e: [s]))
    assert "unhashable state {}" in fault_of(Made(go, first={}))


def test_an_exception_is_named_with_its_line():
    def move(state, event):
        return state + 1 + 0 // (3 - state)

    line = move.__code__.co_firstlineno + 1
    assert (
        f"state 3 (after go-go-go): applying 'go' raised ZeroDivisionError at line {line} of"
        in fault_of(Made(lambda state: Choice(("go",)), move))
    )


def counted(turn):
    calls = []
    return calls, lambda state: calls.append(state) or turn(state)


@pytest.mark.parametrize(
    ("limit", "size", "move", "words"),
    [
        ("STATES", 30_000, lambda s, e: s + 1, "30,000 states"),
        ("MOVES", 30_000, lambda s, e: s + 1, "30,000 moves"),
        ("WALK_BYTES", 2**23, lambda s, e: (s + 1) * 256, "8 MiB"),
    ],
)
def test_an_endless_game_is_refused_once(monkeypatch, limit, size, move, words):
    monkeypatch.setattr(limits, limit, size)
    calls, turn = counted(lambda state: Choice(("go",)))
    rules = Made(turn, move)
    assert f"past the limit of {words}" in fault_of(rules)
    calls.clear()
    assert words in fault_of(rules) and not calls


def test_a_game_of_exactly_the_limit_is_solved(monkeypatch):
    monkeypatch.setattr(limits, "STATES", 50)
    long = lambda last: Made(lambda s: Over(7) if s == last else Choice(("go",)))  # noqa: E731
    assert WalkingSolver(long(49), Money()).worth(0).value == 7
    assert "limit of 50 states" in fault_of(long(50))


@pytest.mark.parametrize("outsize", [False, True])
def test_the_rules_are_walked_once_for_all_utilities(monkeypatch, outsize):
    wide = Choice(tuple(map(str, range(1, 25_000))))
    calls, turn = counted(lambda state: Over(state) if state else wide)
    rules = Made(turn, lambda state, event: int(event))
    if outsize:
        monkeypatch.setattr(limits, "CACHE_BYTES", 1000)
    WalkingSolver(rules, Money()).worth(0)
    calls.clear()
    if outsize:
        work.forget()
    assert WalkingSolver(rules, Cara(100)).worth(0).value == 24_999 and not calls


def test_a_graph_knows_its_size():
    rules = Made(
        lambda s: Over(1) if len(s) == 13 else Choice(("a", "b")), lambda s, e: (*s, e), first=()
    )
    gc.collect()  # which empties the interpreter's stock of tuples, whose reuse is not traced
    tracemalloc.start()
    try:
        graph = walk(rules, ())
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert graph.nbytes == approx(held, rel=0.2)
