"""The season page: the study of a table of games."""

from collections.abc import Sequence

import streamlit as st

from gameshow_core import limits
from gameshow_core.model.parameters import OneOf
from gameshow_core.season import Row, Season, read_table, samples, study
from gameshow_core.season.study import Game
from gameshow_core.season.wording import amount, label, risk_spans
from gameshow_core.shows import SHOWS
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import CURRENCIES, count, money
from pages.site.season import charts
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import figures, table, tabs, tag
from pages.widgets.my_games import download, my_games_as_rows
from pages.widgets.page import Page, View

_SOURCES = {
    "paper": "The paper’s two games",
    "mine": "My games",
    "file": "A table",
    "simulated": "A simulated season",
}


_SOURCE = OneOf("source", "paper", options=_SOURCES)


def _draw(page: Page) -> str:
    text.heading(
        "Who decided best, and who was luckiest?",
        "Games are ranked within one show by expected winnings, whatever your own attitude.",
        level=1,
    )
    source, line = page[_SOURCE], ""
    text.show(tabs("Games to study", "source", _SOURCES, source))
    if rows := _rows(source):
        season = _studied(rows)
        line = f"A {'simulated ' * season.simulated}season of {count(len(season.games), 'game')}."
        if source in ("mine", "file"):
            line = "Study a season of games. A link cannot carry the table: send it too."
        _draw_season(season)
    return line


def _rows(source: str) -> list[Row]:
    if source == "mine":
        return my_games_as_rows()
    if source != "file":
        return samples.real_games() if source == "paper" else samples.simulated_season()
    text.say(
        f"A row for each game: name and link; or, for Lucky 13, name, sure, unsure, guess, number "
        f"and, if known, correct. Up to {limits.TABLE_BYTES // 10**6} MB and "
        f"{limits.TABLE_ROWS:,} rows."
    )
    download("Download a template", samples.template(), "season-template.csv")
    file = st.file_uploader("A CSV, TSV or xlsx table", ["csv", "tsv", "txt", "xlsx"])
    # The uploader forgets its file when the viewer looks at another page.
    if file:
        st.session_state["upload"] = file.getvalue(), file.name
    elif "upload" in st.session_state:
        text.note(f"Showing {st.session_state['upload'][1]}, which you uploaded earlier.")
    return read_table(*st.session_state["upload"]) if "upload" in st.session_state else []


def _studied(rows: list[Row]) -> Season:
    """Kept with the session, as an upload is, so that a click does not study it all again."""
    if st.session_state.get("season-rows") != rows:
        st.session_state["season"], st.session_state["season-rows"] = study(rows), rows
    season: Season = st.session_state["season"]
    return season


def _draw_season(season: Season) -> None:
    mark = " (simulated)" * season.simulated
    if season.simulated:
        text.show(
            text.alert(
                "Games marked as simulated were dealt by the app. Nobody played them on air."
            )
        )
    if season.problems:
        rows = [(problem.row, problem.cause) for problem in season.problems]
        text.show(
            text.alert(f"{count(len(rows), 'row')} could not be studied."),
            table("Rows left out", ("Row", "Cause"), rows, style="gs-prose"),
        )
    for show in SHOWS.values():
        if games := [game for game in season.games if game.show == show.name]:
            _ranking(show.title + " (simulated)" * any(game.simulated for game in games), games)
    with fields.cards():
        if season.matches:
            about = "A bet can match several attitudes, or none."
            chart(
                f"Lucky 13: whose bet was it?{mark}", charts.matched(season.matches), caption=about
            )
        if season.calibration:
            about = "From links only, leaving out unrated answers and reconstructed results."
            chart(
                f"Did the ratings come true?{mark}",
                charts.came_true(season.calibration),
                caption=about,
            )
    if season.offers:
        _offers(season, mark)


def _ranking(title: str, games: Sequence[Game]) -> None:
    text.heading(title)
    leaders = {
        "Decided best": [game for game in games if game.skill_rank == 1],
        "Luckiest": [game for game in games if game.luck_rank == 1],
    }
    if len(games) > 1:
        text.show(figures({name: _names(first) for name, first in leaders.items() if first}))
    has_bets = any(game.bet for game in games)
    rows = [
        (
            label(game)
            if game.from_counts
            else tag("a", label(game), href=f".{game.link}", data_go=True),
            game.skill_rank or "–",
            *(amount(game, figure) for figure in (game.skill, game.luck, game.payout)),
            *[risk_spans(game)] * has_bets,
        )
        for game in sorted(games, key=lambda game: game.skill_rank or len(games) + 1)
    ]
    header = ("Name", "Rank", "Decisions", "Luck", "Payout", *["Fits caution"] * has_bets)
    left, right = st.columns([3, 2])
    with left:
        text.show(table(title, header, rows, style="gs-stacked"))
        text.note(
            "Decisions: the expected winnings that their choices gave up. Luck: what chance added."
            + " The last column is the attitudes to risk under which their bet was the best one: "
            "0 plays the averages, 2 is cautious, and below 0 seeks risk." * has_bets
        )
    with right:
        data = [(label(g), g.link, g.skill, g.luck, g.payout) for g in games]
        signs = dict.fromkeys(CURRENCIES[game.currency] for game in games)
        chart(
            f"Luck and decisions: {title}",
            charts.luck_and_skill(games, " or ".join(signs)),
            csv=to_csv(("game", "address", "skill", "luck", "payout"), data),
        )


def _names(games: Sequence[Game]) -> str:
    return label(games[0]) + f" and {len(games) - 1} more" * (len(games) > 1)


def _offers(season: Season, mark: str) -> None:
    text.heading(f"The offers{mark}")

    def against(offer: float, stake: float) -> str:
        return money(stake) + (f" ({offer / stake:.0%})" if stake else "")

    rows = [
        (
            label(offer),
            money(offer.amount),
            against(offer.amount, offer.playing_on),
            against(offer.amount, offer.range_prize),
            {True: "Took it", False: "Refused", None: "–"}[offer.taken],
        )
        for offer in season.offers
    ]
    left, right = st.columns([3, 2])
    with left:
        header = ("Name", "Offer", "Playing on", "Range’s prize", "Answer")
        text.show(table("Offers", header, rows, style="gs-stacked"))
        text.note("In brackets: the offer as a share of each.")
    with right:
        data = [(label(o), o.amount, o.playing_on, o.range_prize) for o in season.offers]
        csv = to_csv(("game", "offer", "playing_on", "range_prize"), data)
        chart(f"Offers against what was at stake{mark}", charts.offers_made(season.offers), csv=csv)


VIEW = View("Season", _draw, (_SOURCE,))
