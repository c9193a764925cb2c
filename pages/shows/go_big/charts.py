"""Go Big or Go Home's charts."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from gameshow_core.go_big.analyses.expectation import Stage
from gameshow_core.go_big.analyses.journeys import Finishes
from gameshow_core.go_big.analyses.monte_carlo import Check
from gameshow_core.go_big.analyses.placements import Placements
from gameshow_core.go_big.analyses.stop_map import StopLine
from gameshow_core.go_big.analyses.strategies import Thresholds
from gameshow_core.go_big.analyses.sweeps import PrizePoint, RiskPoint
from gameshow_core.text.words import money, percent
from pages.charts import style
from pages.charts.style import Figure
from pages.charts.trajectory import Point, aside, axes, ceiling, path

_USUAL_ROLLS = 7
_RARE = 0.002  # the longest games are left off a chart, up to this share of all
_ON_ACCENT = "var(--on-accent)"


def rolls_so_far(expected: Sequence[Point], bank: Sequence[Point], sign: str) -> Figure:
    traces = [path("Expected", expected), aside("Bank", bank, style.GOLD, "dash")]
    rolls = _USUAL_ROLLS * max(ceil(expected[-1][0] / _USUAL_ROLLS), 1)
    return {"data": traces, "layout": axes(rolls, "Rolls", sign, ceiling(traces))}


def stop_or_roll(lines: Sequence[StopLine], most: float, sign: str) -> Figure:
    """A bar for each space: roll along its first stretch of banks, and stop along the rest."""
    top = 1.02 * most or 1
    spaces = [str(line.space) for line in lines]
    rolls = [top if line.bank is None else 0 if line.always else line.bank for line in lines]
    labels = []
    for place, (line, roll) in enumerate(zip(lines, rolls, strict=True)):
        if line.bank is None or line.always:
            words = "Always stop" if line.always else "Always roll"
        else:
            words = f"Stop from <b>{money(line.bank, sign)}</b>"
        # Beside the line, on whichever side has the room.
        side, colour = ("left", style.INK) if roll < 0.6 * top else ("right", _ON_ACCENT)
        labels.append(style.label(words, roll, place, colour, xanchor=side, borderpad=4))
    lying = {"orientation": "h", "hoverinfo": "skip"}
    traces = [
        style.bars("Roll", rolls, spaces, **lying),
        style.bars("Stop", [top - roll for roll in rolls], spaces, style.GRID, **lying),
    ]
    x = style.money_axis(sign, "Bank", range=[0, top], nticks=6)
    y = style.axis("Space", type="category", autorange="reversed", dtick=1, showgrid=False)
    figure = style.figure(traces, x, y, barmode="stack", bargap=0.15, annotations=labels)
    figure["layout"]["legend"]["traceorder"] = "normal"
    return figure


def by_threshold(found: Thresholds, best_play: float, never: float, sign: str) -> Figure:
    ends = [float(found.banks[0]), float(found.banks[-1])] if len(found.banks) else [0.0, 1.0]
    traces = [
        style.line("Stop at this bank", found.banks, found.expected, shape="vh"),
        style.line("Best play", ends, [best_play] * 2, style.GOOD, "dash"),
        style.line("Never stop", ends, [never] * 2, style.SOFT, "dot"),
    ]
    x = style.money_axis(sign, "Stop once the bank holds")
    return style.figure(traces, x, style.money_axis(sign, "Expected winnings"))


def by_grand_prize(points: Sequence[PrizePoint], prize: float, sign: str) -> Figure:
    prizes = [point.prize for point in points]
    traces = [
        style.line("Best play", prizes, [point.expected for point in points], mode="lines+markers"),
        style.line("Never stop", prizes, [p.never_stopping for p in points], style.SOFT, "dot"),
    ]
    x, y = style.money_axis(sign, "Grand prize"), style.money_axis(sign, "Expected winnings")
    return style.figure(traces, x, y, shapes=[style.rule("x", prize, style.GOLD)])


def roll_by_roll(found: Finishes) -> Figure:
    going = np.maximum(1 - found.won - found.lost, 0)
    rolls = np.arange(1, int(np.argmax(going < _RARE)) + 1)
    series = {
        "Go Big": (found.won, style.GOLD),
        "Still going": (going, style.ACCENT),
        "Go Home": (found.lost, style.MUTED),
    }
    traces = [
        style.bars(
            name,
            rolls,
            shares[rolls],
            colour,
            text=[f"{100 * share:.0f}" * (share >= 0.06) for share in shares[rolls].tolist()],
            textposition="inside",
            textangle=0,
            insidetextanchor="middle",
        )
        for name, (shares, colour) in series.items()
    ]
    x, y = style.axis("After roll", dtick=1), style.chance_axis("Share of games", range=[0, 1])
    return style.figure(traces, x, y, barmode="stack", bargap=0.12)


def where_games_end(found: Finishes) -> Figure:
    totals = np.arange(int(np.argmax(found.by_total.cumsum() > 1 - _RARE)) + 1)
    chances, wins = found.by_total[totals], found.wins[totals]
    traces = [
        style.bars(name, totals[ends], chances[ends], colour, width=0.85)
        for name, ends, colour in (("Go Big", wins, style.GOLD), ("Go Home", ~wins, style.MUTED))
    ]
    tallest = [int(np.argmax(chances * ends)) for ends in (wins, ~wins)]
    labels = [
        style.label(
            f"{percent(chances[total], 0)} at {total}",
            total,
            chances[total],
            style.INK,
            xanchor="left",
            yanchor="bottom",
            xshift=-5,
        )
        for total in tallest
        if chances[total]
    ]
    y = style.chance_axis("Share of games", range=[0, 1.15 * float(chances.max())])
    x = style.axis("Spaces moved in all", range=[0, len(totals)], tickformat="d")
    return style.figure(traces, x, y, annotations=labels, barmode="overlay")


def over_the_rolls(stages: Sequence[Stage], sign: str) -> Figure:
    rolls = [stage.roll for stage in stages]
    traces = [
        style.line("Wins in the end, on average", rolls, [stage.mean for stage in stages]),
        style.line("In the bank", rolls, [stage.bank for stage in stages], style.GOLD, "dash"),
    ]
    return style.figure(traces, style.axis("Rolls survived", dtick=1), style.money_axis(sign))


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
    return style.figure(
        traces,
        style.axis("← bolder   Caution   more careful →"),
        style.chance_axis("Share of games"),
    )
