"""Lucky 13's triangle of all 105 mixes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from gameshow_core.lucky13.analyses.departures import Departure
from gameshow_core.lucky13.ratings import QUESTIONS, Mix
from gameshow_core.lucky13.rules import RANGE_NAMES, range_of
from gameshow_core.lucky13.strategy import Cell, Disagreement
from pages.charts import style
from pages.charts.style import Figure, Trace

Say = Callable[[float], str]

TIE_MARK = "*"
_COUNTS = range(QUESTIONS + 1)


def _grid(by_mix: Mapping[Mix, Any], blank: Any = None) -> list[list[Any]]:
    """Sure runs across and Unsure upwards."""
    cells = {(mix.sure, mix.unsure): cell for mix, cell in by_mix.items()}
    return [[cells.get((sure, unsure), blank) for sure in _COUNTS] for unsure in _COUNTS]


def _triangle(
    name: str, colours: Mapping[Mix, float], words: Mapping[Mix, str], **options: Any
) -> Trace:
    labels = {"text": _grid(words, ""), "texttemplate": "%{text}", "textfont": {"size": 12}}
    return style.heatmap(
        name, _COUNTS, _COUNTS, _grid(colours), hoverinfo="skip", **labels, **options
    )


def _figure(traces: list[Trace], outlines: Mapping[str, tuple[str, Mix | None]]) -> Figure:
    """Fixed margins, so that buttons can be laid exactly over the cells."""
    ticks = {"dtick": 1, "tickangle": 0, "showgrid": False, "automargin": False}
    x, y = (
        style.axis(name, range=[-0.5, QUESTIONS + 0.5], tickfont={"size": 11}, **ticks)
        for name in ("Sure", "Unsure")
    )
    marked = {name: each for name, each in outlines.items() if each[1]}
    keys = [style.key(name, colour, "square-open") for name, (colour, _) in marked.items()]
    return style.figure(
        [*traces, *keys],
        x,
        y,
        margin={"l": 36, "r": 2, "t": 4, "b": 38, "autoexpand": False},
        legend={
            "x": 1,
            "xanchor": "right",
            "y": 1,
            "itemclick": False,
        },
        shapes=[style.outline(m.sure, m.unsure, colour) for colour, m in marked.values() if m],
    )


def _bar(**format: Any) -> dict[str, Any]:
    return style.colour_bar(x=0.72, y=0.87, yanchor="top", len=0.48, nticks=5, **format)


def _by_quartile(
    cells: Sequence[Cell], field: str, words: Mapping[Mix, str], title: str, say: Say
) -> Trace:
    """Colours and legend follow the quartiles, or a few $1M cells would take all the colour."""
    figures = [getattr(cell, field) for cell in cells]
    marks = np.unique(np.quantile(figures, np.linspace(0, 1, len(style.STEPS))))
    steps = list(range(len(marks)))
    colours = dict(zip(words, np.interp(figures, marks, steps).tolist(), strict=True))
    bar = _bar(title={"text": title}, tickvals=steps, ticktext=[say(x) for x in marks.tolist()])
    return _triangle(title, colours, words, zmin=0, zmax=max(steps[-1], 1), **bar)


def best_bets(
    cells: Sequence[Cell],
    colour: str = "range",
    title: str = "",
    say: Say = str,
    current: Mix | None = None,
    chosen: Mix | None = None,
) -> Figure:
    """`colour` is `range`, or a field of Cell, for which `title` and `say` word the legend."""
    words = {cell.mix: f"{cell.number}{TIE_MARK * bool(cell.ties or cell.level)}" for cell in cells}
    if colour == "range":
        ranges = {cell.mix: range_of(cell.number) for cell in cells}
        traces = [_triangle("Lucky Range", ranges, words, zmin=0, zmax=len(RANGE_NAMES) - 1)]
        used = sorted(set(ranges.values()), reverse=True)
        traces += [style.key(f"Range {RANGE_NAMES[at]}", style.STEPS[at]) for at in used]
    else:
        traces = [_by_quartile(cells, colour, words, title, say)]
    return _figure(
        traces, {"Chosen": (style.SERIES[3], chosen), "Your game": (style.GOLD, current)}
    )


def disagreement_map(mixes: Sequence[Mix], found: Sequence[Disagreement]) -> Figure:
    agreed = _triangle(
        "Agree", dict.fromkeys(mixes, 0), {}, colorscale=[[0, style.GRID], [1, style.GRID]]
    )
    shares = {each.mix: each.share for each in found}
    words = {each.mix: str(each.followed) for each in found}
    top = max([*shares.values(), 0.01])
    costs = _triangle(
        "Share of the best bet’s value given up",
        shares,
        words,
        zmin=0,
        zmax=top,
        **_bar(tickformat=".0%", title={"text": "Given up"}),
    )
    figure = _figure([agreed, costs] if found else [agreed], {})
    figure["layout"]["showlegend"] = False
    return figure


def departure_map(found: Sequence[Departure]) -> Figure:
    kinds = {  # by whether a bet is the safest, and the richest
        (True, True): ("Both", style.GRID),
        (True, False): ("Best chance", style.STEPS[1]),
        (False, True): ("Most money", style.STEPS[2]),
        (False, False): ("Neither", style.STEPS[4]),
    }
    places = {each.mix: [*kinds].index((each.is_safest, each.is_richest)) for each in found}
    words, last = {each.mix: str(each.number) for each in found}, len(kinds) - 1
    scale = [[place / last, colour] for place, (_, colour) in enumerate(kinds.values())]
    cells = _triangle("Departures", places, words, zmin=0, zmax=last, colorscale=scale)
    return _figure([cells, *(style.key(*kind) for kind in kinds.values())], {})
