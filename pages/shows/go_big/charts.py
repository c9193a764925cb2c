"""Go Big or Go Home's charts."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from gameshow_core.go_big.analyses.expectation import Stage
from gameshow_core.go_big.analyses.journeys import Paths
from gameshow_core.go_big.analyses.monte_carlo import Check
from gameshow_core.go_big.analyses.placements import Placements
from gameshow_core.go_big.analyses.stop_map import StopMap
from gameshow_core.go_big.analyses.strategies import Thresholds
from gameshow_core.go_big.analyses.sweeps import PrizePoint, RiskPoint
from gameshow_core.text.words import money
from pages.charts import style
from pages.charts.style import Figure
from pages.charts.trajectory import Point, aside, ceiling, path, trajectory

_USUAL_ROLLS = 7
_WIDTHS = (0.4, 1.0, 2.2)  # of a path: rare, uncommon, common


def rolls_so_far(expected: Sequence[Point], bank: Sequence[Point], sign: str) -> Figure:
    traces = [path("Expected", expected), aside("Bank", bank, style.GOLD, "dash")]
    rolls = _USUAL_ROLLS * max(ceil(expected[-1][0] / _USUAL_ROLLS), 1)
    return trajectory(traces, rolls, "Rolls", sign, ceiling(traces))


def stop_or_roll(found: StopMap, sign: str) -> Figure:
    banks = [
        "–".join(dict.fromkeys(money(end, sign) for end in ends))
        for ends in zip(found.low, found.high, strict=True)
    ]
    # A mixed cell shows its share, never rounded to all or nothing.
    words = [
        [f"{min(max(100 * share, 1), 99):.0f}" if 0 < share < 1 else "" for share in row]
        for row in found.stop_share
    ]
    places = list(range(len(banks)))
    trace = style.heatmap(
        "Stopping is right",
        found.spaces,
        places,
        found.stop_share,
        zmin=0,
        zmax=1,
        text=words,
        texttemplate="%{text}",
        textfont={"size": 10},
        customdata=[[bank] * len(found.spaces) for bank in banks],
        hovertemplate="Space %{x}, bank %{customdata}: stop in %{z:.1%} of play<extra></extra>",
        **style.colour_bar(
            orientation="h",
            y=1,
            yanchor="bottom",
            len=0.8,
            tickvals=[0, 0.5, 1],
            ticktext=["Roll", "Mixed", "Stop"],
        ),
    )
    every = len(banks) // 24 + 1
    y = style.axis("Bank", tickvals=places[::every], ticktext=banks[::every], showgrid=False)
    return style.figure([trace], style.axis("Space", dtick=1, tickangle=0), y)


def by_threshold(found: Thresholds, best_play: float, never: float, sign: str) -> Figure:
    ends = [float(found.banks[0]), float(found.banks[-1])] if len(found.banks) else [0.0, 1.0]
    traces = [
        style.line("Stop at this bank", found.banks, found.expected, shape="vh"),
        style.line("Best play", ends, [best_play] * 2, style.GOOD, "dash"),
        style.line("Never stop", ends, [never] * 2, style.SOFT, "dot"),
    ]
    x = style.money_axis(sign, "Stopping threshold")
    return style.figure(traces, x, style.money_axis(sign, "Expected winnings"))


def by_grand_prize(points: Sequence[PrizePoint], prize: float, sign: str) -> Figure:
    prizes = [point.prize for point in points]
    traces = [
        style.line("Best play", prizes, [point.expected for point in points], mode="lines+markers"),
        style.line("Never stop", prizes, [p.never_stopping for p in points], style.SOFT, "dot"),
    ]
    x, y = style.money_axis(sign, "Grand prize"), style.money_axis(sign, "Expected winnings")
    return style.figure(traces, x, y, shapes=[style.rule("x", prize, style.GOLD)])


def journeys(paths: Paths, go_big: bool, lap: int, only: int) -> Figure:
    """A panel for each first roll, or for `only` one. The likelier a step, the thicker its line."""
    ending = (paths.go_big == go_big) & ((paths.first_roll == only) | (not only))
    weight = np.digitize(paths.chance / paths.chance[ending].max(initial=1e-12), (0.03, 0.2))
    firsts = np.unique(paths.first_roll[ending]).tolist()
    across = 2 if len(firsts) > 1 else 1
    farthest, longest = int(paths.total.max()), int(paths.roll.max())
    x = style.axis("Spaces moved", range=[0, farthest + 1], showline=True, linecolor=style.LINE)
    y = style.axis("Roll", range=[0, longest + 0.5])
    traces, laps, names = [], [], []
    axes: dict[str, object] = {}
    for place, first in enumerate(firsts):
        down, along = (str(index + 1) if index else "" for index in divmod(place, across))
        axes |= {f"xaxis{along}": {**x, "showgrid": False}, f"yaxis{down}": y}
        colour = style.SERIES[(first - 1) % len(style.SERIES)]
        for level, width in enumerate(_WIDTHS):
            pick = ending & (paths.first_roll == first) & (weight == level)
            gap = np.full(pick.sum(), np.nan)
            spaces = np.column_stack([paths.total_before[pick], paths.total[pick], gap]).ravel()
            rolls = np.column_stack([paths.roll[pick] - 1, paths.roll[pick], gap]).ravel()
            looks = {"line": {"color": colour, "width": width}, "opacity": 0.3 * (level + 1)}
            panel = {"xaxis": f"x{along}", "yaxis": f"y{down}", "hoverinfo": "skip"}
            traces.append(style.line(str(first), spaces, rolls, **looks, **panel))
        within = {"xref": f"x{along}", "yref": f"y{down} domain"}
        laps += [style.rule("x", total) | within for total in range(lap, farthest + 1, lap)]
        name = style.top_label(f"<b>First roll {first}</b>", 0, colour, xanchor="left")
        names.append(name | within | {"bgcolor": style.CARD})
    grid = {"rows": max(ceil(len(firsts) / across), 1), "columns": across, "xgap": 0.05}
    return style.figure(
        traces, x, y, **axes, grid=grid, showlegend=False, shapes=laps, annotations=names
    )


def over_the_rolls(stages: Sequence[Stage], sign: str) -> Figure:
    rolls = [stage.roll for stage in stages]
    edge = {"line": {"width": 0}}
    traces = [
        style.line(
            "Lowest tenth", rolls, [s.lower_decile for s in stages], showlegend=False, **edge
        ),
        style.line(
            "Middle 80%",
            rolls,
            [s.upper_decile for s in stages],
            fill="tonexty",
            fillcolor=style.VEIL,
            **edge,
        ),
        style.line("Average", rolls, [stage.mean for stage in stages]),
        style.line("Ends in Go Big", rolls, [s.before_go_big for s in stages], style.GOOD, "dot"),
        style.line("Ends in Go Home", rolls, [s.before_other for s in stages], style.BAD, "dot"),
        style.line("Bank", rolls, [stage.bank for stage in stages], style.GOLD, "dash"),
    ]
    y = style.money_axis(sign, "Expected winnings")
    return style.figure(traces, style.axis("Rolls survived", dtick=1), y)


def checked(checks: Sequence[Check]) -> Figure:
    traces = []
    for ending, colour in (("Go Home", style.MUTED), ("Go Big", style.GOLD)):
        own = [check for check in checks if check.label == ending]
        rows, lane = [check.row for check in own], {"offsetgroup": ending}
        run = style.intervals(f"{ending}, simulated", rows, [check.estimate for check in own])
        traces.append(style.bars(ending, rows, [check.exact for check in own], colour, **lane))
        traces.append({**run, **lane, "showlegend": False})
    order = list(dict.fromkeys(check.row for check in checks))
    x = style.axis(type="category", categoryarray=order, tickangle=0)
    return style.figure(traces, x, style.chance_axis("Share of games"), scattermode="group")


def placement_map(found: Placements) -> Figure:
    trace = style.heatmap(
        "Chance of Go Big",
        found.spaces,
        found.spaces,
        found.chances.T,
        text=[[f"{100 * c:.0f}" if c >= 0 else "" for c in row] for row in found.chances.T],
        texttemplate="%{text}",
        textfont={"size": 11},
        hovertemplate="Go Home on %{x} and %{y}: %{z:.2%}<extra></extra>",
    )
    ticks = {"dtick": 1, "tickangle": 0, "showgrid": False}
    x = style.axis("First Go Home", range=[0.5, len(found.spaces) - 0.5], **ticks)
    y = style.axis("Second Go Home", range=[1.5, len(found.spaces) + 0.5], **ticks)
    shapes = [style.outline(*found.own, style.GOLD)] if found.own else []
    return style.figure([trace], x, y, shapes=shapes)


def endings_by_risk(points: Sequence[RiskPoint]) -> Figure:
    risks = [point.risk for point in points]
    series = {
        "Stops": ([point.stop for point in points], style.ACCENT, "solid"),
        "Go Home": ([point.go_home for point in points], style.BAD, "dash"),
        "Go Big": ([point.go_big for point in points], style.GOLD, "dot"),
    }
    traces = [style.line(name, risks, *rest, mode="lines+markers") for name, rest in series.items()]
    return style.figure(traces, style.axis("Caution"), style.chance_axis("Share of games"))
