"""The walking solver on a million states, and its refusal of games that never end."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median
from time import perf_counter, process_time

from benchmarks.measure import Result, peak_mib
from gameshow_core.compute import work
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn
from gameshow_core.model.utility import Crra, Money
from gameshow_core.model.walk import ShowFault, WalkingSolver

Place = tuple[int, int, str]


@dataclass(frozen=True)
class Flips(Rules[Place]):
    """Stop with a unit for each head, or flip again. The defaults make 1,010,651 states."""

    flips: int = 819
    ballast: int = 0  # characters added to each state

    def start(self) -> Place:
        return (0, 0, "choose")

    def turn(self, state: Place) -> Turn:
        flips, heads, stage = state
        if stage.startswith("stop") or flips > self.flips:
            return Over(heads)
        if stage.startswith("choose"):
            return Choice(("stop", "flip"))
        return Chance((("heads", 0.5), ("tails", 0.5)))

    def apply(self, state: Place, event: str) -> Place:
        flips, heads, _ = state
        if event in ("stop", "flip"):
            return (flips, heads, event + " " * self.ballast)
        return (flips + 1, heads + (event == "heads"), "choose")


class Vouched(Flips):
    """Is walked as far as the limits."""

    surely_ends = True


@dataclass(frozen=True)
class Rolls(Flips):
    """Never ends, and has many moves or slow states."""

    flips: int = 10**9
    sides: int = 2
    toil: int = 0  # numbers added up at each turn

    def turn(self, state: Place) -> Turn:
        sum(range(self.toil))
        if isinstance(turn := super().turn(state), Chance):
            return Chance(tuple((str(face), 1 / self.sides) for face in range(self.sides)))
        return turn

    def apply(self, state: Place, event: str) -> Place:
        if event.isdecimal():
            return (state[0] + 1, state[1] + int(event), "choose")
        return super().apply(state, event)


def solve(rules: Flips) -> None:
    work.forget()
    WalkingSolver(rules, Money()).worth(rules.start())


def refuse(rules: Flips) -> None:
    try:
        solve(rules)
    except ShowFault:
        return
    sys.exit(f"{rules} was not refused.")


def wait_for_refusal(rules: Flips) -> float:
    start = perf_counter()
    refuse(rules)
    return perf_counter() - start


def visit(rules: Flips) -> None:
    """The least that any solver must do: ask the rules about each state once."""
    seen, states = {rules.start()}, [rules.start()]
    for state in states:
        turn = rules.turn(state)
        if not isinstance(turn, Over):
            for event in turn.options if isinstance(turn, Choice) else dict(turn.outcomes):
                if (after := rules.apply(state, event)) not in seen:
                    seen.add(after)
                    states.append(after)


def busy(call: Callable[..., object], *arguments: object) -> float:
    """Processor time, which other work on the machine disturbs less than it does the clock."""
    start = process_time()
    call(*arguments)
    return process_time() - start


def one_round(rules: Flips) -> tuple[float, ...]:
    return (
        busy(visit, rules),
        busy(solve, rules),
        busy(WalkingSolver(rules, Crra(2)).worth, rules.start()),
        wait_for_refusal(Flips(10**9)),  # which also makes the solver forget that graph
    )


def run() -> Iterator[Result]:
    rounds = [one_round(Flips()) for _ in range(3)]
    baseline, *times, refusal = map(median, zip(*rounds, strict=True))
    targets = {"a million states": 4, "another utility": 0.5}
    for (measure, target), taken in zip(targets.items(), times, strict=True):
        detail = f"{taken:.2f} s against {baseline:.2f} s"
        yield Result(f"Own show: {measure}", taken / baseline, "visits", target, False, detail)
    yield Result("Own show: refusing an endless game", refusal, "s", 5, False)
    for measure, rules in {"40 moves": Rolls(sides=40), "slow states": Rolls(toil=50_000)}.items():
        refusal = median(wait_for_refusal(rules) for _ in range(3))
        yield Result(f"Own show: refusing one with {measure}", refusal, "s", 5, False)
    for measure, call in (
        ("a million states", "solve(Flips())"),
        ("refusing a game of too many states", "refuse(Vouched(10**9))"),
        ("refusing one whose states are large", "refuse(Vouched(10**9, 2000))"),
    ):
        peak = peak_mib(f"from benchmarks.own_show import *\n{call}")
        yield Result(f"Own show: memory, {measure}", peak, "MiB", 950, False)
