"""Lucky 13's live charts: the scores, and the game reveal by reveal."""

from collections.abc import Sequence

from gameshow_core.compute.memory import memo
from gameshow_core.compute.simulate import Estimate
from gameshow_core.lucky13.analyses.reveals import Course
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.lucky13.rules import RANGES, range_of
from gameshow_core.lucky13.solver import SCORES
from gameshow_core.model.utility import Floats
from gameshow_core.text.words import short_money
from pages.charts import style
from pages.charts.style import Figure
from pages.charts.trajectory import Point, aside, ceiling, corner_label, path, trajectory


def score_bars(
    scores: Floats, number: int | None = None, simulated: Sequence[Estimate] = ()
) -> Figure:
    """The chance of each score, with one bet's range and number picked out."""
    chosen = RANGES[range_of(number)] if number else range(0)
    colours = [
        style.GOLD if score == number else style.ACCENT if score in chosen else style.MUTED
        for score in SCORES
    ]
    traces = [style.bars("Exact", SCORES, scores, colours)]
    if simulated:
        traces.append(style.intervals("Simulated, with margin of error", SCORES, simulated))
    else:
        words = [f"{chance:.0%}" if chance >= 0.005 else "" for chance in scores]
        font = {"size": 11, "color": style.SOFT}
        traces[0].update(text=words, textposition="outside", constraintext="none", textfont=font)
    most = 1.1 * max([float(scores.max()), *(each.high for each in simulated)])
    top = next(step for step in (0.32, 0.45, 0.65, 1.12) if step >= most)
    return {"data": traces, "layout": _score_axes(top, bool(simulated))}


SCORE_COLOURS = "Orange is the Lucky Number, blue the rest of its range, and grey any other score."


@style.shared
def _score_axes(top: float, has_legend: bool) -> Figure:
    return style.figure(
        [],
        style.axis("Answers right", dtick=1, tickangle=0, range=[-0.5, 13.5], automargin=False),
        style.chance_axis(range=[0, top], nticks=5, automargin=False),
        margin={"l": 40, "r": 4, "t": 8, "b": 38},
        bargap=0.15,
        showlegend=has_legend,
    )


@memo(64)  # it is the same under any attitude
def reveal_by_reveal(course: Course, other: Course | None, sign: str) -> Figure:
    """The paper's Figures 3 and 5 above, and its Figures 2 and 4 below."""
    points = list(enumerate(course.expected, course.missed))
    last = len(points) if course.taken_after is None else course.taken_after - course.missed + 1
    traces = [path(f"Bet on {course.bet}", points[:last])]
    if points[last:]:
        traces.append(
            aside("Had they played on", points[last - 1 :], style.ACCENT, "dot", showlegend=False)
        )
    if other:
        overlay = list(enumerate(other.expected, other.missed))
        mode = "lines" if other.reveals else "markers"
        traces.append(aside(f"Bet on {other.bet}", overlay, style.SOFT, "dash", mode=mode))
    top = ceiling(traces, *(amount for _, amount in course.offers))
    offer = None
    if course.offers:
        x, y = [after + 0.5 for after, _ in course.offers], [amount for _, amount in course.offers]
        traces.append(style.dots("Offer", x, y, style.GOLD, showlegend=False))
        offer = (x[-1], y[-1])
    traces.append(
        style.bars(
            "Confidence",
            [reveal for reveal, _ in points[1:]],
            [chance for chance, _ in course.reveals],
            [style.GOOD if right else style.BAD for _, right in course.reveals],
            text=["✓" if right else "✗" for _, right in course.reveals],
            textfont={"size": 10, "color": style.CARD},
            textposition="inside",
            textangle=0,
            constraintext="none",
            width=0.62,
            yaxis="y2",
            showlegend=False,
        )
    )
    return style.Shared(data=traces, layout=_reveal_axes(sign, top, offer))


@style.shared
def _reveal_axes(sign: str, top: float, offer: Point | None) -> Figure:
    shapes, labels = [], [corner_label("Expected winnings", 4)]
    if offer:
        x, y = offer
        # At the top of the crosshair: beside a low offer, the game's line would run through it.
        words, side = f"Offer {short_money(y, sign)}", "left" if x < 10 else "right"
        labels.append(style.top_label(words, x, style.GOLD, xanchor=side, borderpad=3))
        shapes = [style.rule("x", x, style.GOLD), style.rule("y", y, style.GOLD)]
    confidence = style.chance_axis(
        domain=[0, 0.17],
        range=[0, 1],
        tickvals=[0.5, 1],
        ticktext=["50%", "100%"],
        automargin=False,
        tickfont={"size": 10},
    )
    step = "Reveals, and the confidence in each"
    figure = trajectory([], QUESTIONS, step, sign, top, yaxis2=confidence, shapes=shapes)
    figure["layout"]["annotations"] = labels
    figure["layout"]["yaxis"]["domain"] = [0.25, 1]
    figure["layout"]["xaxis"]["anchor"] = "y2"
    return figure
