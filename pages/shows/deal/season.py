"""Deal or No Deal's part of the season page: people's caution, and the banker's offers."""

from collections.abc import Mapping, Sequence

import numpy as np
import streamlit as st

from gameshow_core import limits
from gameshow_core.compute.simulate import Estimate
from gameshow_core.deal.season import wording
from gameshow_core.deal.season.figures import Fortune, Round
from gameshow_core.deal.season.findings import DealFindings
from pages.charts import style
from pages.charts.style import Figure
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import table, tag

_CAUTION = "Caution (risk aversion)"


def draw(found: DealFindings, _labels: Mapping[int, str], mark: str) -> None:
    text.heading(f"How cautious were they?{mark}", level=3)
    text.finding(wording.fitted(found))
    with fields.cards():
        band = " The band is the interval of the caution that best explains them all."
        about = wording.explained(found) + band * bool(found.fit)
        chart(f"Who played perfectly, at each caution{mark}", _perfect(found), caption=about)
        if fortunes := [each for each in found.fortunes if each.fit and each.fit.is_telling]:
            chart(f"Bolder after bad luck?{mark}", _fortunes(fortunes), caption=wording.luck(found))
    items = (tag("li", limit) for limit in wording.limits(found))
    text.show(tag("h3", "How far to trust this"), tag("ul", *items))
    if found.rounds:
        text.heading(f"The banker’s offers{mark}", level=3)
        left, right = st.columns([3, 2])
        with left:
            header, *rows = wording.rounds_table(found)
            text.show(table("Offers by round", header, rows))
            text.note(
                "Offers that were answered, as shares of the average of the cases left: the middle "
                "one, and the range in which four in five lie."
            )
        with right:
            chart(f"Offers against the average{mark}", _offers(found.rounds))


def _perfect(found: DealFindings) -> Figure:
    risks = np.linspace(*limits.RISK, 121).round(1)
    low, high = np.array([(each.low, each.high) for each in found.contestants], float).T
    share = ((low <= risks[:, None]) & (risks[:, None] <= high)).mean(axis=1)
    bands = [style.band(found.fit.low, found.fit.high)] if found.fit else []
    trace = style.line("Every answer right", risks, share)
    return style.figure(
        [trace], style.axis(_CAUTION), style.chance_axis("Contestants"), shapes=bands
    )


def _fortunes(fortunes: Sequence[Fortune]) -> Figure:
    names = [f"{wording.FORTUNES[f.bad_luck]}<br>{f.decisions:,} answers" for f in fortunes]
    fits = [Estimate(f.fit.risk, f.fit.low, f.fit.high, 0) for f in fortunes if f.fit]
    trace = style.intervals("Likeliest, with 95% interval", names, fits, style.ACCENT)
    trace["marker"]["size"] = 10
    x = style.axis(range=[-0.5, len(names) - 0.5])
    return style.figure([trace], x, style.axis(_CAUTION, rangemode="tozero", hoverformat=".2f"))


def _offers(rounds: Sequence[Round]) -> Figure:
    traces = []
    for board, colour in zip(dict.fromkeys(r.board for r in rounds), style.SERIES, strict=False):
        own = [each for each in rounds if each.board == board]
        spreads = [Estimate(each.median, each.low, each.high, 0) for each in own]
        trace = style.intervals(board, [each.round for each in own], spreads, colour)
        traces.append(trace | {"mode": "lines+markers"})
    y = style.chance_axis("Offer, as a share of the average")
    return style.figure(traces, style.axis("Round", dtick=1), y, shapes=[style.rule("y", 1)])
