"""Go Big's cribs: roll on until one of a few reasons to stop holds.

A crib loses, at each position, the chance of getting there times what its choice gives up. The
search adds that up over the likeliest positions, for every reason that could be added at once.
The cribs that it ends with are then valued over the whole board.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from gameshow_core.compute.progress import Progress
from gameshow_core.cribs.family import (
    SEARCHING,
    Crib,
    Family,
    Slip,
    Valued,
    first_best,
    heights,
)
from gameshow_core.go_big.rules import GoBig, Position
from gameshow_core.go_big.solver.graph import Graph, Layer, is_heavy
from gameshow_core.go_big.solver.induction import backwards
from gameshow_core.go_big.solver.outcomes import forwards, never_stop
from gameshow_core.go_big.solver.subsets import Bools, Ints
from gameshow_core.model.ties import leads
from gameshow_core.model.utility import Floats, Target
from gameshow_core.text.words import MoneyText, count, listed

_CONDITIONS = 6  # in the longest crib
_LIKELIEST = 4_000  # positions
_BANKS = 20  # thresholds tried
_USUAL_PRIZES = 8  # few games win more


class Signs(NamedTuple):
    """What a player can see at a glance, at one position or at an array of them."""

    past: Any  # a prize has been won further round the loop
    away: Any  # spaces to Go Big
    losing: Any  # faces
    prizes: Any
    bank: Any


class Reason(NamedTuple):
    """The least of each sign at which to stop; 0 asks nothing."""

    # Only ever alone: a position shows the first landing past Go Big, but not every later one.
    past: bool = False
    away: int = 0
    losing: int = 0
    prizes: int = 0
    bank: float = 0

    def holds(self, signs: Signs) -> Any:
        return np.all([sign >= least for sign, least in zip(signs, self, strict=True)], axis=0)

    def words(self, sides: int, money: MoneyText) -> str:
        some = f"{'all' if self.losing == sides else f'at least {self.losing} of the'} {sides}"
        words = (
            "you are past Go Big",
            f"Go Big is {self.away} or more spaces ahead",
            f"{some} faces would send you home",
            f"you have won {count(self.prizes, 'prize')} or more",
            f"the bank holds {money(self.bank)} or more",
        )
        return listed([each for each, least in zip(words, self, strict=True) if least], "and")


@dataclass(frozen=True)
class StoppingRule(Crib[Position]):
    sides: int
    reasons: tuple[Reason, ...]

    def stops(self, signs: Signs) -> Bools:
        never = np.zeros(np.shape(signs.bank), dtype=bool)
        return np.asarray(np.any([never, *(each.holds(signs) for each in self.reasons)], axis=0))

    def choose(self, rules: GoBig, state: Position) -> str:
        return "stop" if self.stops(_signs_at(rules, state)) else "roll"

    def lines(self, money: MoneyText) -> list[str]:
        if not self.reasons:
            return ["Never stop."]
        if not all(map(any, self.reasons)):
            return ["Stop at the first prize."]
        first, *others = (reason.words(self.sides, money) for reason in self.reasons)
        return [f"Stop as soon as {first}.", *(f"Also stop if {each}." for each in others)]

    def where(self, rules: GoBig, state: Position, money: MoneyText) -> str:
        signs = _signs_at(rules, state)
        return (
            f"{money(signs.bank)} in the bank, Go Big {count(signs.away, 'space')} ahead, and "
            f"{signs.losing} of the {self.sides} faces would send you home"
        )


def _signs_at(rules: GoBig, state: Position) -> Signs:
    return Signs(
        past=state.used >> state.space > 1,
        away=rules.loop - state.space,
        losing=round(rules.go_home_chance(state) * rules.sides),
        prizes=state.used.bit_count(),
        bank=rules.bank(state),
    )


def _signs(graph: Graph, layer: Layer, kept: Ints | slice = slice(None)) -> Signs:
    rows, sets = layer.rows[kept], layer.sets[layer.columns[kept]]
    home = len(graph.spaces) + 1
    losing = np.zeros(len(rows), dtype=np.int8)
    for targets in graph.targets.T:
        losing += (sets | 1 << home) >> targets[rows] & 1 > 0
    away = graph.rules.loop - np.take(graph.spaces, rows)
    return Signs(sets >> rows > 1, away, losing, np.full(len(rows), layer.size), layer.banks[kept])


class _Likely(NamedTuple):
    """The likeliest positions of a layer."""

    signs: Signs
    stopping: Floats  # values, with best play after
    rolling: Floats
    steps: Any  # the chance of coming to each from each of the layer before


class StoppingRules(Family):
    rules: GoBig

    @property
    def is_heavy(self) -> bool:
        return is_heavy(self.rules)

    def search(self) -> Iterator[Valued]:
        progress = Progress(_CONDITIONS + 3, SEARCHING)

        def valued(reasons: tuple[Reason, ...]) -> Valued:
            progress.advance(0)  # a small board reports nothing itself
            with progress.part():
                return self._valued(StoppingRule(self.rules.sides, reasons))

        yield first_best([valued(()), valued((Reason(),))])
        with progress.part():
            found = self._shortlist()
        yield from map(valued, found)

    def slips(self, crib: Any) -> Iterator[Slip]:
        found, reached, logs = [], np.ones(1), [tuple[int, ...]()]
        for layer in self._likely:
            came = layer.steps.multiply(reached).toarray()
            parents = zip(came.argmax(axis=1).tolist(), layer.signs.away.tolist(), strict=True)
            logs = [(*logs[parent], away) for parent, away in parents]
            stops, reached = crib.stops(layer.signs), came.sum(axis=1)
            chosen = np.where(stops, layer.stopping, layer.rolling)
            best = np.maximum(layer.stopping, layer.rolling)
            lost = reached * (best - chosen)
            found += [(-lost[n], logs[n], stops[n], chosen[n], best[n]) for n in lost.nonzero()[0]]
            reached = reached * ~stops
        for _, way, stop, value, most in sorted(found)[:40]:
            faces = (str((at - to) % self.rules.loop) for at, to in pairwise((0, *way)))
            options = ("stop", "roll") if stop else ("roll", "stop")
            yield Slip(self.rules, tuple(faces), *options, float(value), float(most))

    def _valued(self, crib: StoppingRule) -> Valued:
        """Where the goal is a chance, a roll that cannot lose is no worse, and pays more."""
        cribs = [crib]
        if self.utility.is_chance:
            wary = (
                each if each.past or each.losing else each._replace(losing=1)
                for each in crib.reasons
            )
            cribs.append(StoppingRule(crib.sides, tuple(wary)))
        worths = {each: self._worth(each) for each in dict.fromkeys(cribs)}
        leader = cribs[0] if leads(worths[cribs[0]], worths[cribs[-1]]) else cribs[-1]
        return leader, worths[leader][0]

    def _worth(self, crib: StoppingRule) -> tuple[float, float]:
        graph = Graph(self.rules)
        layers = backwards(graph, self.utility, lambda layer: crib.stops(_signs(graph, layer)))
        start = deque(layers, 1)[0].rolling.at(0)
        return start.value, start.expected

    def _shortlist(self) -> list[tuple[Reason, ...]]:
        """By number of conditions: the best of one reason added to part of a shorter crib."""
        if not (reasons := self._reasons() if self._likely else []):
            return []
        sizes = np.count_nonzero(reasons, axis=1)
        least = Reason(*np.transpose(reasons))
        holds = [least.holds(Signs(*np.array(each.signs)[..., None])) for each in self._likely]
        best: dict[int, tuple[float, tuple[int, ...]]] = {0: (np.inf, ())}
        tried = set()
        for size in range(_CONDITIONS):
            crib = best.get(size, best[0])[1]
            for part in (crib, *combinations(crib, max(len(crib) - 1, 0))):
                if part not in tried:
                    tried.add(part)
                    losses, totals = self._losses(holds, part), sizes + sizes[[*part]].sum()
                    for total in set(totals[totals <= _CONDITIONS].tolist()):
                        added = int(np.where(totals == total, losses, np.inf).argmin())
                        if losses[added] < best.get(total, best[0])[0] * (1 - 1e-6):
                            best[total] = losses[added], (*part, added)
        return [tuple(reasons[n] for n in best[size][1]) for size in sorted(best)[1:]]

    def _losses(self, holds: list[Bools], part: tuple[int, ...]) -> Floats:
        """Of a crib with these reasons and one more, by that one."""
        losses, reached = np.zeros(holds[0].shape[1]), np.ones((1, holds[0].shape[1]))
        for layer, held in zip(self._likely, holds, strict=True):
            lead = heights(self.utility, layer.rolling) - heights(self.utility, layer.stopping)
            reached = layer.steps @ reached
            losses += np.maximum(lead, 0) @ reached  # were all to stop
            reached[held[:, [*part]].any(axis=1)] = 0
            reached *= ~held
            losses -= lead @ reached
        return losses

    def _reasons(self) -> list[Reason]:
        rules, usual = self.rules, self._likely[:_USUAL_PRIZES]
        banks = np.concatenate([each.signs.bank for each in usual])
        if len(np.unique(banks)) > _BANKS:
            banks = np.quantile(banks, np.linspace(0, 1, _BANKS), method="lower")
        # Whole amounts, so that the words give them exactly.
        round_banks = {round(float(f"{bank:.3g}")) for bank in banks}
        if isinstance(self.utility, Target):
            round_banks.add(int(self.utility.target))
        gains = [(0, 0), *((won, 0) for won in range(2, len(usual) + 1))]
        gains += [(0, bank) for bank in sorted(round_banks - {0})]
        out_of_reach = range(rules.sides + 1, rules.loop)
        aways = (0, *out_of_reach[:: len(out_of_reach) // 4 + 1])
        every = product(aways, range(rules.sides + 1), gains)
        reasons = [Reason(False, away, losing, *gain) for away, losing, gain in every][1:]
        return [Reason(past=True)] * (rules.sides <= rules.loop) + reasons

    @cached_property
    def _likely(self) -> list[_Likely]:
        graph = Graph(self.rules)
        kept = _likeliest([flow.reached for flow in forwards(graph, never_stop)])
        likely, later = [], None
        for layer, rolling, _ in backwards(graph, self.utility):
            here = kept[layer.size]
            if later and len(kept[layer.size + 1]):
                likely.append(_Likely(*later, _steps(graph, layer, here, kept[layer.size + 1])))
            if layer.size:
                signs = _signs(graph, layer, here)
                later = signs, self.utility.sure(signs.bank), rolling.value[here]
        return likely[::-1]


def _likeliest(chances: list[Floats]) -> list[Ints]:
    """Each layer's share of the likeliest positions, in order."""
    every = np.concatenate(chances)
    possible = every.nonzero()[0]
    top = np.sort(possible[np.argsort(-every[possible], kind="stable")[:_LIKELIEST]])
    starts = np.cumsum([0, *map(len, chances)])
    return [top[(start <= top) & (top < end)] - start for start, end in pairwise(starts)]


def _steps(graph: Graph, layer: Layer, here: Ints, there: Ints) -> Any:
    targets, sets = graph.targets[layer.rows[here]], layer.sets[layer.columns[here]]
    sources, faces = ((targets < len(graph.spaces)) & (sets[:, None] >> targets & 1 == 0)).nonzero()
    prizes = targets[sources, faces]
    landed = graph.lattice.index(layer.size + 1, prizes, sets[sources] | 1 << prizes)
    is_kept = np.isin(landed, there)
    cells = np.searchsorted(there, landed[is_kept]), sources[is_kept]
    return csr_array(
        (np.full(is_kept.sum(), 1 / graph.rules.sides), cells), (len(there), len(here))
    )


FAMILY = StoppingRules
