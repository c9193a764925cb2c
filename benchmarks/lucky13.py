"""Lucky 13's strategy chart against SciPy, and how a season's time grows with its rows."""

import random
from collections.abc import Iterator
from itertools import count

from scipy.stats import poisson_binom

from benchmarks.measure import Result, faster, seconds
from gameshow_core import limits
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.ratings import MIXES
from gameshow_core.lucky13.solver import SCORES
from gameshow_core.lucky13.strategy import mix_scores, strategy_chart
from gameshow_core.model.utility import Crra
from gameshow_core.season import Row, study
from tests.support.games import taps


def run() -> Iterator[Result]:
    chances, risks = [Lucky13(mix.ratings).chances for mix in MIXES], count(1.5, 0.01)

    def cold_chart() -> None:
        mix_scores.cache_clear()
        strategy_chart(Lucky13(), Crra(next(risks)))

    baseline = seconds(lambda: [poisson_binom.pmf(SCORES, each) for each in chances], 5)
    yield faster("Lucky 13: a whole chart, against SciPy", seconds(cold_chart, 21), baseline, 20)

    chance = random.Random(1)

    def per_row(rows: int) -> float:
        """Every contestant has percents of their own, so no cache helps."""
        ratings = ("-".join(str(chance.randint(50, 100)) for _ in range(13)) for _ in range(rows))
        links = [list(taps(f"/lucky13?q={q}", chance))[-1] for q in ratings]
        table = [Row(number, {"link": link}) for number, link in enumerate(links)]
        return seconds(lambda: study(table)) / rows

    few, many = per_row(limits.TABLE_ROWS // 10), per_row(limits.TABLE_ROWS)
    detail = f"{many * 1e3:.1f} ms against {few * 1e3:.1f} ms"
    yield Result(
        "Season: time a row, at ten times the rows", many / few, "times", 1.5, False, detail
    )
