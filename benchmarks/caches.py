"""What each small cache saves, as a share of the work that it serves best. Under 1%, it should go.

The calls that some work makes of each cache are recorded, and then made again with it and without.
The cache of solved games (`work.solved`) has the shows' own benchmarks.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import product
from statistics import median
from time import thread_time
from timeit import timeit
from typing import Any
from unittest.mock import patch

from benchmarks.measure import Result
from benchmarks.rooms import GAMES
from gameshow_core import load_show
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.season.counts import COUNTS
from gameshow_core.lucky13.strategy import chart_csv, strategy_chart
from gameshow_core.model.risk import PRESETS
from gameshow_core.model.utility import Utility
from gameshow_core.season import read_table
from gameshow_core.season.hooks import samples
from gameshow_core.season.study import Ranking, rank
from gameshow_core.shows import SHOWS
from gameshow_core.text.spreadsheet import to_csv
from pages.live.pad import keys_of
from pages.site.reading import Link
from pages.site.screen import screen_of, screens_ahead
from pages.widgets.component import as_json
from tests.support import ROOT
from tests.support.games import opening, taps

TAPS = 60  # for each show, and as many more as end its last game
# What these hold is filled in later, so the whole work is done again without them.
FILLED_LATER = ("_lately", "_prize_keys")
Calls = list[tuple[tuple[Any, ...], dict[str, Any]]]


def games_of(name: str) -> list[str]:
    chance, links = random.Random(1), list[str]()
    while len(links) < TAPS:
        start = opening(name, chance) if SHOWS[name].drawn_by else f"/{name}"
        links += taps(start.replace("edition=us", "edition=uk"), chance)  # to spare a long solve
    return links


def tap(link: str) -> None:
    """The screen of a link, and the one that each of its lit keys leads to."""
    name, _, query = link[1:].partition("?")
    here, join = Link.of(name, query), "-" if "log=" in query else "&log="
    screen = screen_of(here)
    as_json(screen.sent)
    keys = keys_of(screen.console.scene.keys) if screen.console else []
    lit = (key.event for key in keys if key.event and not (key.action or key.dim))
    list(screens_ahead(here, (Link.of(name, query + join + event) for event in lit), None))


def workloads() -> Iterator[tuple[str, Callable[[], object]]]:
    for example in ("money_cards", "monty_hall"):
        load_show(ROOT / f"examples/{example}.py")
    for name in SHOWS:
        yield f"taps of {name}", partial(_each, tap, games_of(name))
    for game, events in GAMES.items():
        yield f"a room at {game}", partial(_followed, game, events.split())
    for name in ("real", "simulated"):
        rows = [(row.name, row.cells["link"]) for row in samples()[name].rows()[:100]]
        table = to_csv(("name", "link"), rows).encode()
        yield f"the {name} season", partial(_each, _ranked, [table])
    counts = to_csv(("name", *COUNTS), [(n, 3, 8, 2, 1 + n % 13) for n in range(2_000)]).encode()
    yield "reading a table of counts", partial(read_table, counts, "season.csv")
    yield "Lucky 13's charts", partial(_each, _charted, PRESETS.values())


def _followed(game: str, events: list[str]) -> None:
    """The screens of people who are at one event, each with an attitude of their own."""
    name, _, query = game[1:].partition("?")
    for played, risk in product(range(len(events)), range(50)):
        log = "-".join(events[: played + 1])
        screen = screen_of(Link.of(name, f"{query}&log={log}&utility=crra&risk={risk / 20}"))
        as_json(screen.sent)


def _each(work: Callable[[Any], object], items: Iterable[Any]) -> None:
    for item in items:
        work(item)


def _ranked(table: bytes) -> Ranking:
    return rank(read_table(table, "season.csv"))


def _charted(utility: Utility) -> str:
    return chart_csv(strategy_chart(Lucky13(), utility))


def _holders() -> list[tuple[Any, str, Any]]:
    """Each module that has a cache, its name there, and the cache."""
    ours = [m for name, m in sys.modules.items() if name.startswith(("gameshow_core", "pages"))]
    return [(m, name, x) for m in ours for name, x in vars(m).items() if hasattr(x, "cache_info")]


def _empty() -> None:
    for *_, cache in _holders():
        cache.cache_clear()


def _recorded(work: Callable[[], object]) -> dict[Any, Calls]:
    calls: dict[Any, Calls] = defaultdict(list)

    def recording(cache: Any) -> Callable[..., Any]:
        def call(*arguments: Any, **named: Any) -> Any:
            calls[cache].append((arguments, named))
            return cache(*arguments, **named)

        return call

    _empty()
    with ExitStack() as patches:
        for module, name, cache in _holders():
            patches.enter_context(patch.object(module, name, recording(cache)))
        work()
    return {cache: made for cache, made in calls.items() if len(made) > 1}


def _seconds(work: Callable[[], object]) -> float:
    """`timeit` holds off the garbage collector, one pass of which outweighs most caches."""
    return timeit(work, timer=thread_time, number=1)


def _saved(cache: Any, calls: Calls) -> float:
    without = _seconds(lambda: [cache.__wrapped__(*given, **named) for given, named in calls])
    cache.cache_clear()
    return without - _seconds(lambda: [cache(*given, **named) for given, named in calls])


def _saved_in_all(cache: Any, work: Callable[[], object]) -> float:
    def cold() -> float:
        _empty()
        return _seconds(work)

    def without() -> float:
        with patch.object(sys.modules[cache.__module__], cache.__name__, cache.__wrapped__):
            return cold()

    return median(without() - cold() for _ in range(5))


def run() -> Iterator[Result]:
    savings: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for title, work in workloads():
        work()  # imports and solves
        recorded = _recorded(work)
        _empty()
        whole = _seconds(work)
        for cache, calls in recorded.items():
            is_filled_later = cache.__name__ in FILLED_LATER
            share = 100 * (_saved_in_all(cache, work) if is_filled_later else _saved(cache, calls))
            detail = f"{cache.cache_info().hits:,} hits in {len(calls):,}, in {title}"
            savings[f"{cache.__module__}.{cache.__name__}"].append((share / whole, detail))
    for name in sorted(savings, key=lambda name: max(savings[name]), reverse=True):
        share, detail = max(savings[name])
        yield Result(name.removeprefix("gameshow_core."), share, "% saved", 1, True, detail)
