"""Each show's ladder of cribs, cold, against the longer of 20 cold solves and one second."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.measure import Result
from benchmarks.own_show import busy
from gameshow_core import load_show
from gameshow_core.cribs.sheet import sheet
from gameshow_core.go_big import solver as go_big
from gameshow_core.higher_lower import solver as higher_lower
from gameshow_core.link import read_link
from gameshow_core.lucky13.strategy import mix_scores
from gameshow_core.play.episode import Episode
from tests.support import ROOT

SOLVES, SECONDS = 20, 1
SHOWS = ("lucky13", "higher_lower", "go_big", "deal", "monty_hall", "money_cards")


def forget() -> None:
    go_big.forget()
    higher_lower.forget()
    mix_scores.cache_clear()


def solve(episode: Episode) -> None:
    episode.solver().worth(episode.rules.start())


def run() -> Iterator[Result]:
    for file in sorted((ROOT / "examples").glob("*.py")):
        load_show(file)
    for show in SHOWS:
        for utility in ("money", "crra&risk=2"):
            episode, rounds = read_link(f"/{show}?utility={utility}"), []
            for _ in range(3):
                for work in (partial(solve, episode), partial(sheet, episode)):
                    forget()
                    rounds.append(busy(work))
            solving, cribs = median(rounds[::2]), median(rounds[1::2])
            measure = f"Cribs: {episode.show.title}, {episode.utility.name}"
            share = cribs / max(SOLVES * solving, SECONDS)
            detail = f"{cribs:.2f} s; a solve takes {solving:.3f} s"
            yield Result(measure, share, "of the bound", 1, False, detail)
