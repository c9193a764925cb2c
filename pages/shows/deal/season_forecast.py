"""The forecast on the season page: how well it does, and the decisions that surprise it most."""

from markupsafe import Markup

from gameshow_core.deal.forecast.fitted import WHOSE
from gameshow_core.deal.forecast.fitting import FOLDS
from gameshow_core.deal.forecast.judging import (
    ROUND_AND_OFFER,
    WHOLE,
    Judged,
    Surprise,
    judged,
)
from gameshow_core.deal.season.findings import DealFindings
from gameshow_core.text.numbers import MINUS
from gameshow_core.text.words import money, percent, to_the_cent
from pages.charts import style
from pages.charts.style import Figure
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import table, tag

_METHOD = (
    f"It describes {WHOSE}, and nobody else. It is a logistic regression, judged in {FOLDS} folds: "
    "each game is forecast with terms and weights that were chosen on the other folds alone."
)


def draw(found: DealFindings, source: str) -> None:
    """For the real games, whose best curve it is set beside."""
    if not (found.fit and found.checks):
        return
    forecast, checks = judged(), found.checks
    text.heading("What will they do?", level=3)
    text.finding(
        "Real contestants go by the round and the size of the offer far more than by any curve. "
        f"Those alone call {percent(forecast.marks[ROUND_AND_OFFER].called_right)} of their "
        f"answers right, and the whole forecast {percent(forecast.marks[WHOLE].called_right)}. "
        f"The best caution calls {percent(checks.called_right)}."
    )
    marks = {"The best caution": (found.fit.log_likelihood, checks.called_right), **forecast.marks}
    rows = [
        (name, percent(right), f"{likelihood:,.1f}".replace("-", MINUS))
        for name, (likelihood, right) in marks.items()
    ]
    with fields.cards():
        chart(
            "When it says 30%, do 30% deal?",
            _calibration(forecast),
            caption="Its calibration: offers in groups by their forecast, each with a 95% "
            "interval. A perfect forecast would lie on the dotted line.",
            basis=f"{_METHOD} {source}",
        )
        text.show(
            table(
                "Forecasts", ("Going by", "Called right", "Log-likelihood"), rows, [len(rows) - 1]
            ),
            tag(
                "p.gs-note", f"{_METHOD} The caution is judged on the games that it was fitted to."
            ),
            tag(
                "p.gs-note",
                "Post, van den Assem, Baltussen and Thaler (American Economic Review, 2008) found "
                "that earlier luck matters too.",
            ),
        )
    header = ("Game", "What they did", "Forecast of that")
    surprises = table("Surprises", header, map(_row, forecast.surprises), style="gs-prose.gs-games")
    text.show(tag("h3", "The most surprising deals and refusals"), surprises)


def _row(surprise: Surprise) -> tuple[Markup, str, str]:
    (game, _, call, took), link = surprise.answer, surprise.answer.link
    did = (
        f"{'Dealt at' if took else 'Refused'} {to_the_cent(call.offer, '£')}, with "
        f"{len(call.left)} cases averaging {money(call.mean, '£')}"
    )
    return tag("a", game.name, href=f".{link}", data_go=True), did, percent(surprise.chance)


def _calibration(forecast: Judged) -> Figure:
    bands = forecast.calibration
    dealt = style.intervals(
        "Dealt", [band.forecast for band in bands], [band.dealt for band in bands], style.ACCENT
    )
    dealt["marker"]["size"] = 9
    dealt["hovertext"] = [f"{band.offers:,} offers" for band in bands]
    even = style.line("Perfect", [0, 1], [0, 1], style.MUTED, "dot", hoverinfo="skip")
    x, y = style.chance_axis("Forecast chance of a deal"), style.chance_axis("Share who dealt")
    return style.figure([even, dealt], x, y, showlegend=False)
