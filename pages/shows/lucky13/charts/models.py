"""Charts of Lucky 13's other models."""

from collections.abc import Sequence

from gameshow_core.compute.spans import Span
from gameshow_core.lucky13.models.bet_map import PriorMap
from gameshow_core.lucky13.models.misjudged import Sensitivity
from gameshow_core.play.episode import Episode
from pages.charts import style
from pages.charts.review import value_axis
from pages.charts.style import Figure


def prior_regions(found: PriorMap, means: Sequence[float]) -> Figure:
    numbers = sorted(set(found.numbers.ravel().tolist()))
    shades = found.numbers.T.copy()
    labels = []
    for shade, number in enumerate(numbers):
        columns, rows = (found.numbers == number).nonzero()
        shades[rows, columns] = shade
        # A region may curve round its own centre, so the label goes mid-way up its middle column.
        column = columns[len(columns) // 2]
        place = float(found.first[column]), float(found.second[rows[columns == column]].mean())
        labels.append(
            style.label(
                f"<b>Bet on {number}</b>", *place, style.INK, bgcolor=style.CARD, borderpad=4
            )
        )
    regions = style.heatmap(
        "Region",
        found.first,
        found.second,
        shades,
        xgap=0,
        ygap=0,
        zmin=-1,
        zmax=max(len(numbers), 2),
        hoverinfo="skip",
        zsmooth="best",
    )
    edge = style.dots("Boundary", *found.boundary.T, marker={"color": style.INK, "size": 3})
    own = style.dots("This contestant", means[:1], means[1:], style.GOLD, cliponaxis=False)
    x, y = (
        style.axis(name, range=[0, 1], showgrid=False, tickformat=".0%")
        for name in (f"Chance they know Unsure answer {n}" for n in "12")
    )
    return style.figure([regions, edge, own], x, y, annotations=labels, showlegend=False)


def modes_by_mean(
    table: Sequence[Span[tuple[int, ...]]], mean: float, modes: Sequence[int]
) -> Figure:
    traces = []
    for name, certain, colour in (
        ("Certain", 1, style.ACCENT),
        ("One of two", 2, style.MUTED),
    ):
        stretches = [
            (row, mode) for row in table if len(row.answer) == certain for mode in row.answer
        ]
        x = [end for row, _ in stretches for end in (row.low, row.high, None)]
        y = [end for _, mode in stretches for end in (mode, mode, None)]
        traces.append(style.line(name, x, y, line={"color": colour, "width": 9}))
    marker = {"color": style.GOLD, "size": 14, "line": {"color": style.CARD, "width": 2}}
    traces.append(style.dots("This contestant", [mean] * len(modes), modes, marker=marker))
    x_axis, y_axis = style.axis("Average score", dtick=1), style.axis("Likeliest score", dtick=1)
    return style.figure(traces, x_axis, y_axis, shapes=[style.rule("x", mean, style.GOLD)])


def cost_of_misjudging(found: Sensitivity, episode: Episode, rated: float) -> Figure:
    trace = style.line(f"Cost of betting on {found.number}", found.percents, found.costs)
    return style.figure(
        [trace],
        style.axis("Unsure answers that are really right", ticksuffix="%", range=[0, 100]),
        value_axis(episode, "Given up"),
        shapes=[style.band(found.low, found.high), style.rule("x", rated, style.GOLD)],
        annotations=[style.top_label("Stays best", (found.low + found.high) / 2, style.ACCENT)],
    )
