"""A game's review: the waterfall of luck and decisions, and how it could have ended."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import named
from gameshow_core.text.words import money, percent, to_the_cent
from pages.charts import style
from pages.charts.style import Figure

_LABELLED = 8  # more payouts than this go on a scale
_BINS = 70


def value_axis(episode: Episode, title: str = "") -> dict[str, object]:
    if episode.utility.is_chance:
        return style.chance_axis(title)
    return style.money_axis(episode.sign, title)


def waterfall(game: Replay) -> Figure:
    episode, moments = game.episode, game.moments
    names = ["Start", *(named(episode, m) for m in moments if m.event)]
    names.append("Now" if game.payout is None else "Result")
    kinds = {"Luck up": style.GOOD, "Luck down": style.BAD, "Decision": style.GOLD}
    kinds["Rival"] = style.SERIES[3]
    steps: dict[str, list[tuple[int, float, float]]] = {kind: [] for kind in kinds}
    for place, (before, moment) in enumerate(pairwise(moments), 1):
        value, luck = before.worth.value, "Luck up" if moment.luck >= 0 else "Luck down"
        if moment.by:
            kind = "Decision" if moment.by == episode.seat else "Rival"
            steps[kind].append((place, value, moment.skill + moment.rivals))
        if moment.luck or not moment.by:
            steps[luck].append((place, value + moment.skill, moment.luck))
    ends = [moments[0].worth.value, game.now.worth.value]
    lying = {"orientation": "h", "width": 0.72}
    traces = [style.bars("Start and end", ends, [0, len(moments)], **lying)]
    for kind, rows in steps.items():
        if rows:
            places, bases, changes = zip(*rows, strict=True)
            # The outline keeps a step that changed nothing in sight.
            marker = {"color": kinds[kind], "line": {"color": kinds[kind], "width": 1.5}}
            hover = [f"{names[at]}: {game.ledger.changes[at]}" for at, _, _ in rows]
            looks = {"marker": marker, "hovertext": hover, "hoverinfo": "text", **lying}
            traces.append(style.bars(kind, changes, places, base=list(bases), **looks))
    order = {"tickvals": list(range(len(names))), "range": [len(names) - 0.4, -0.6]}
    x = {**value_axis(episode), "showgrid": True, "nticks": 5}
    y = style.axis(ticktext=names, showgrid=False, **order)
    return style.figure(traces, x, y, barmode="overlay")


def payout_bars(payouts: Mapping[float, float], sign: str, result: float | None = None) -> Figure:
    """A bar for each payout, with the real result marked."""
    amounts = sorted({*payouts, *([] if result is None else [result])})
    if len(amounts) > _LABELLED:
        return payout_histogram(payouts, sign, amounts[-1], result)
    chances = [payouts.get(amount, 0.0) for amount in amounts]
    colours = [style.GOLD if amount == result else style.ACCENT for amount in amounts]
    words = [
        "Result<br>" * (amount == result) + percent(chance, 0)
        for amount, chance in zip(amounts, chances, strict=True)
    ]
    looks = {"text": words, "textposition": "outside", "cliponaxis": False, "constraintext": "none"}
    labels = [(to_the_cent if each == result else money)(each, sign) for each in amounts]
    trace = style.bars("Chance", labels, chances, colours, **looks)
    y = style.chance_axis("Chance", range=[0, 1.25 * max(chances)])
    return style.figure([trace], style.axis("Payout", type="category"), y)


def payout_histogram(
    payouts: Mapping[float, float], sign: str, most: float, result: float | None = None
) -> Figure:
    """The chance of nothing would dwarf the rest, so it is written out and not drawn."""
    paid = {amount: chance for amount, chance in payouts.items() if amount}
    chances, edges = np.histogram(list(paid), _BINS, (0, most or 1), weights=list(paid.values()))
    middles = (edges[:-1] + edges[1:]) / 2
    trace = style.bars("Chance", middles[chances > 0], chances[chances > 0], width=edges[1])
    words = f"<b>Nothing: {percent(payouts.get(0, 0.0))}</b>"
    labels = [style.top_label(words, 0, style.BAD, xanchor="left")] if payouts.get(0) else []
    if result is not None:
        side = "left" if result < most / 2 else "right"
        labels.append(style.top_label("Result", result, style.GOLD, xanchor=side, yshift=-18))
    return style.figure(
        [trace],
        style.money_axis(sign, "Payout", range=[-0.01 * most, 1.02 * most]),
        style.chance_axis("Chance", range=[0, 1.3 * float(chances.max()) or 1]),
        annotations=labels,
        shapes=[] if result is None else [style.rule("x", result, style.GOLD)],
    )
