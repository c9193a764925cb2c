"""The charts of a season's bets, ratings and offers."""

from collections.abc import Sequence

from gameshow_core.lucky13.season.findings import Calibration, Match, Offer
from gameshow_core.text.words import CURRENCIES
from pages.charts import names, style
from pages.charts.style import Figure


def matched(matches: Sequence[Match]) -> Figure:
    trace = style.bars(
        "Bets matched",
        [match.matched / match.bets for match in matches],
        [f"{match.utility}<br>{match.matched} of {match.bets}" for match in matches],
        orientation="h",
    )
    x = style.chance_axis("Bets matched", range=[0, 1])
    return style.figure([trace], x, style.axis("Attitude", autorange="reversed", showgrid=False))


def came_true(ratings: Sequence[Calibration]) -> Figure:
    names = [f"{each.rating}: {each.right} of {each.reveals}" for each in ratings]
    traces = [
        style.bars("Claimed", names, [each.claimed for each in ratings], style.MUTED),
        style.intervals("Came true, with 95% interval", names, [each.observed for each in ratings]),
    ]
    return style.figure(traces, style.axis(), style.chance_axis("Right", range=[0, 1.05]))


def offers_made(offers: Sequence[Offer], labels: Sequence[str]) -> Figure:
    amounts, stakes = [offer.amount for offer in offers], [offer.playing_on for offer in offers]
    prizes, hover = [offer.range_prize for offer in offers], names.hovering(labels)
    top = max([*amounts, *stakes, 1])
    traces = [
        style.dots("Against playing on", stakes, amounts, **hover),
        style.dots("Against the range’s prize", prizes, amounts, style.GOLD, "diamond", **hover),
        style.line("A fair offer", [0, top], [0, top], style.MUTED, "dot"),
    ]
    signs = {CURRENCIES[offer.currency] for offer in offers}
    sign = signs.pop() if len(signs) == 1 else ""  # a point is fair or not in any currency
    return style.figure(
        traces, style.money_axis(sign, "What was at stake"), style.money_axis(sign, "Offer")
    )
