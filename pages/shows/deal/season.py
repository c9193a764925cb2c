"""Deal or No Deal's part of the season page: people's caution, and the banker's offers."""

from collections.abc import Mapping, Sequence

import numpy as np

from gameshow_core import limits
from gameshow_core.compute.simulate import Estimate
from gameshow_core.deal.real.games import GAMES
from gameshow_core.deal.season import wording
from gameshow_core.deal.season.figures import Fortune
from gameshow_core.deal.season.findings import DealFindings
from gameshow_core.text.words import money
from pages.charts import style
from pages.charts.style import Figure
from pages.shows.deal import season_forecast
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import table, tag
from pages.widgets.site import href
from pages.widgets.tables import split

_CAUTION = "Caution (risk aversion)"


def draw(found: DealFindings, _labels: Mapping[int, str], mark: str, source: str) -> None:
    text.heading(f"How cautious were they?{mark}", level=3)
    text.finding(wording.fitted(found))
    wealth = money(found.wealth, found.sign)
    basis = f"Deal or No Deal, assuming that each player has {wealth} already. {source}"
    with fields.cards():
        band = (
            " The band is the interval of the caution that best explains them all. The line can "
            "peak elsewhere: it counts only the faultless, however badly the others err, while the "
            "band weighs every answer by how far out it is."
        )
        about = wording.explained(found) + band * bool(found.fit)
        title = f"Who played perfectly, at each caution{mark}"
        chart(title, _perfect(found), caption=about, basis=basis)
        if fortunes := [each for each in found.fortunes if each.fit and each.fit.is_telling]:
            title = f"Bolder after bad luck?{mark}"
            chart(title, _fortunes(fortunes), caption=wording.luck(found), basis=basis)
    items = (tag("li", limit) for limit in wording.limits(found))
    text.show(tag("h3", "How far to trust this"), tag("ul", *items))
    if found.real_games == len(found.contestants):
        banker = href("deal", {"view": "strategy", "part": "banker"})
        text.show(
            tag("p.gs-note", tag("a", "What the real banker offered", href=banker, data_go=True))
        )
    elif found.rounds:
        _offers(found, mark)
    if found.real_games == len(found.contestants) == len(GAMES):
        season_forecast.draw(found, source)


def _offers(found: DealFindings, mark: str) -> None:
    header, *shown = wording.rounds_table(found)
    rows = [
        (*row[:-1], split(row[-1], {"from": each.low, "to": each.high}))
        for row, each in zip(shown, found.rounds, strict=True)
    ]
    text.heading(f"The banker’s offers{mark}", level=3)
    text.show(table("Offers by round", header, rows))
    text.note(
        "Offers that were answered, as shares of the average of the cases left: the middle one, "
        "and the range in which four in five lie."
    )


def _perfect(found: DealFindings) -> Figure:
    risks = np.linspace(*limits.RISK, 121).round(1)
    low, high = np.array([(each.low, each.high) for each in found.contestants], float).T
    share = ((low <= risks[:, None]) & (risks[:, None] <= high)).mean(axis=1)
    bands = [style.band(found.fit.low, found.fit.high)] if found.fit else []
    trace = style.line("Every answer right", risks, share)
    return style.figure(
        [trace], style.axis(_CAUTION), style.chance_axis("Share of contestants"), shapes=bands
    )


def _fortunes(fortunes: Sequence[Fortune]) -> Figure:
    names = [f"{wording.FORTUNES[f.bad_luck]}<br>{f.decisions:,} answers" for f in fortunes]
    fits = [Estimate(f.fit.risk, f.fit.low, f.fit.high, 0) for f in fortunes if f.fit]
    trace = style.intervals("Likeliest, with 95% interval", names, fits, style.ACCENT)
    trace["marker"]["size"] = 10
    x = style.axis(range=[-0.5, len(names) - 0.5])
    return style.figure([trace], x, style.axis(_CAUTION, rangemode="tozero", hoverformat=".2f"))
