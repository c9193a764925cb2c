"""A game's review: the waterfall of luck and decisions, and how it could have ended."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from gameshow_core.episode import Episode
from gameshow_core.replay import Replay
from gameshow_core.words import percent, short_money
from pages.charts import style
from pages.charts.style import Figure

MOST_BARS = 14


def value_axis(episode: Episode, title: str = "") -> dict[str, object]:
    if episode.utility.is_chance:
        return style.chance_axis(title)
    return style.money_axis(episode.sign, title)


def waterfall(game: Replay) -> Figure:
    episode, moments = game.episode, game.moments
    names = ["Start", *(episode.describe(m.event) for m in moments if m.event)]
    names.append("Now" if game.payout is None else "Result")
    kinds = {"Luck up": style.GOOD, "Luck down": style.BAD, "Decision": style.GOLD}
    steps: dict[str, list[tuple[int, float, float]]] = {kind: [] for kind in kinds}
    for place, (before, moment) in enumerate(pairwise(moments), 1):
        kind = "Decision" if moment.judgement else "Luck up" if moment.luck >= 0 else "Luck down"
        steps[kind].append((place, before.worth.value, moment.luck + moment.skill))
    ends = [moments[0].worth.value, game.now.worth.value]
    traces = [style.bars("Value", [0, len(moments)], ends, showlegend=False)]
    for kind, rows in steps.items():
        if rows:
            places, bases, changes = zip(*rows, strict=True)
            # The outline keeps a step that changed nothing in sight.
            marker = {"color": kinds[kind], "line": {"color": kinds[kind], "width": 1.5}}
            hover = [f"{names[at]}: {episode.change(change)}" for at, _, change in rows]
            looks = {"marker": marker, "hovertext": hover, "hoverinfo": "text"}
            traces.append(style.bars(kind, places, changes, base=list(bases), **looks))
    x = style.axis(tickvals=list(range(len(names))), ticktext=names, tickangle=-55)
    return style.figure(traces, x, value_axis(episode), barmode="overlay")


def payout_bars(payouts: Mapping[float, float], sign: str, result: float | None = None) -> Figure:
    """A bar for each payout, neighbours pooled where there are many. The real result is marked."""
    amounts = sorted({*payouts, *([] if result is None else [result])})
    pools = _pools(amounts, payouts)
    names = [
        "–".join(dict.fromkeys(short_money(end, sign) for end in (pool[0], pool[-1])))
        for pool in pools
    ]
    chances = [sum(payouts.get(amount, 0.0) for amount in pool) for pool in pools]
    colours = [style.GOLD if result in pool else style.ACCENT for pool in pools]
    words = [
        "Result<br>" * (result in pool) + percent(chance, 0)
        for pool, chance in zip(pools, chances, strict=True)
    ]
    places = list(range(len(pools)))
    looks = {"text": words, "textposition": "outside", "cliponaxis": False, "constraintext": "none"}
    trace = style.bars("Chance", places, chances, colours, customdata=names, **looks)
    x = style.axis("Payout", tickvals=places, ticktext=names)
    return style.figure([trace], x, style.chance_axis("Chance", range=[0, 1.25 * max(chances)]))


def _pools(amounts: list[float], payouts: Mapping[float, float]) -> list[list[float]]:
    """Nothing keeps a bar to itself; the rest split at their widest gap and at even chances."""
    if len(amounts) <= MOST_BARS:
        return [[amount] for amount in amounts]
    first, *rest = amounts
    gap = max(range(1, len(rest)), key=lambda index: rest[index] - rest[index - 1])
    reached = list(accumulate(payouts.get(amount, 0.0) for amount in rest))
    pools: dict[tuple[bool, int], list[float]] = {}
    for index, amount in enumerate(rest):
        share = reached[index - 1] / reached[-1] if index else 0
        pools.setdefault((index >= gap, min(int(share * 7), 6)), []).append(amount)
    return [[first], *pools.values()]
