"""Each show's ladder of cribs, cold, against the longer of 20 cold solves and one second."""

import sys
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.measure import Result
from benchmarks.own_show import busy
from gameshow_core import load_show
from gameshow_core.compute import work
from gameshow_core.crib_sheet import sheet
from gameshow_core.play.episode import Episode
from gameshow_core.shows import read_link
from tests.support import ROOT

SOLVES, SECONDS = 20, 1
SHOWS = ("lucky13", "higher_lower", "go_big", "deal", "monty_hall", "money_cards")


def solve(episode: Episode) -> None:
    episode.solver().worth(episode.rules.start())


def forget(episode: Episode) -> None:
    """A show's own file may have caches too."""
    work.forget()
    for each in vars(sys.modules[type(episode.rules).__module__]).values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()


def run() -> Iterator[Result]:
    for file in sorted((ROOT / "examples").glob("*.py")):
        load_show(file)
    for show in SHOWS:
        for utility in ("money", "crra&risk=2"):
            episode, rounds = read_link(f"/{show}?utility={utility}"), []
            for _ in range(3):
                for job in (partial(solve, episode), partial(sheet, episode)):
                    forget(episode)
                    rounds.append(busy(job))
            solving, cribs = median(rounds[::2]), median(rounds[1::2])
            measure = f"Cribs: {episode.show.title}, {episode.utility.name}"
            share = cribs / max(SOLVES * solving, SECONDS)
            detail = f"{cribs:.2f} s; a solve takes {solving:.3f} s"
            yield Result(measure, share, "of the bound", 1, False, detail)
