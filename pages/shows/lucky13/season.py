"""Lucky 13's part of the season page: the bets, the ratings and the offers."""

from collections.abc import Mapping, Sequence

import streamlit as st
from markupsafe import Markup

from gameshow_core.lucky13.season.findings import Lucky13Findings, Offer
from gameshow_core.text.spreadsheet import to_csv
from pages.shows.lucky13.charts import season as charts
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import table
from pages.widgets.tables import split

_ANSWERS = {True: "Took it", False: "Refused", None: "–"}


def draw(found: Lucky13Findings, labels: Mapping[int, str], mark: str, source: str) -> None:
    with fields.cards():
        if found.matches:
            about = "A bet can match several attitudes, or none."
            chart(
                f"Whose bet was it?{mark}",
                charts.matched(found.matches),
                caption=about,
                basis=source,
            )
        if found.calibration:
            about = "From links only, leaving out unrated answers and reconstructed results."
            figure = charts.came_true(found.calibration)
            chart(f"Did the ratings come true?{mark}", figure, caption=about, basis=source)
    if found.offers:
        _offers(found.offers, [labels[offer.row] for offer in found.offers], mark, source)


def _offers(offers: Sequence[Offer], labels: Sequence[str], mark: str, source: str) -> None:
    def against(offer: Offer, stake: float, shown: str) -> Markup:
        if not stake:
            return split(shown, {"": stake})
        share = offer.amount / stake
        return split(f"{shown} ({share:.0%})", {"": stake, "offer’s share": share})

    named = list(zip(labels, offers, strict=True))
    rows = [
        (
            name,
            offer.to_the_cent(offer.amount),
            against(offer, offer.playing_on, offer.money(offer.playing_on)),
            against(offer, offer.range_prize, offer.to_the_cent(offer.range_prize)),
            _ANSWERS[offer.taken],
        )
        for name, offer in named
    ]
    text.heading(f"The offers{mark}", level=3)
    left, right = st.columns([3, 2])
    with left:
        header = ("Name", "Offer", "Playing on", "Range’s prize", "Answer")
        text.show(table("Offers", header, rows, style="gs-stacked"))
        text.note("Playing on is in expected winnings. In brackets: the offer as a share of each.")
    with right:
        data = [(name, offer.amount, offer.playing_on, offer.range_prize) for name, offer in named]
        csv = to_csv(("game", "offer", "playing_on", "range_prize"), data)
        chart(
            f"Offers against what was at stake{mark}",
            charts.offers_made(offers, labels),
            basis=source,
            csv=csv,
        )
