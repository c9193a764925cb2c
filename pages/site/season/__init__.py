"""The season page: every show's ranks at once, and then what each show makes of its games."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from gameshow_core.model.risk import described
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Utility
from gameshow_core.play.season_hook import Findings, Spans
from gameshow_core.season.study import Game, Ranking, leagues
from gameshow_core.season.wording import label
from gameshow_core.shows import SHOWS
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import count
from pages.shows import season_view_of
from pages.site.season import charts, ranks
from pages.site.season.sources import OWN, SOURCE, ranking_of
from pages.widgets import attitude, text
from pages.widgets.chart import chart
from pages.widgets.markup import figures, table, tabs
from pages.widgets.page import Page, View

_CAUTIONS = (
    "Fits caution: the attitudes to risk under which they chose best. 0 plays the averages, "
    "2 is cautious, and below 0 seeks risk."
)


def _draw(page: Page) -> str:
    text.heading("Who decided best, and who was luckiest?", level=1)
    source, utility = page[SOURCE], page.episode.utility
    text.show(tabs(SOURCE.label, SOURCE.name, SOURCE.options, source))
    attitude.drawer(page)
    if not (ranking := ranking_of(source, utility)):
        return ""
    _warnings(ranking)
    for finish in [_show(page, ranking, SHOWS[name]) for name in ranking.scores]:
        finish()
    if source in OWN:
        return "Study a season of games. A link cannot carry the table: send it too."
    return f"A {'simulated ' * ranking.simulated}season of {count(len(ranking.games), 'game')}."


def _warnings(ranking: Ranking) -> None:
    if ranking.simulated:
        warning = "Games marked as simulated were dealt by the app. Nobody played them on air."
        text.show(text.alert(warning))
    if rows := [(each.title, each.cause) for each in ranking.problems]:
        text.show(
            text.alert(f"{count(len(rows), 'part')} of the table could not be studied."),
            table("Left out", ("Where", "Cause"), rows, style="gs-prose"),
        )


def _show(page: Page, ranking: Ranking, show: Show) -> Callable[[], None]:
    """Draws one show's ranks, and returns what adds its findings, which may take a while."""
    games = [game for game in ranking.games if game.show == show.name]
    mark = " (simulated)" * any(game.simulated for game in games)
    by_currency = leagues(games, show.name)
    if len(by_currency) > 1:
        text.note(f"{show.title} is ranked in each currency apart: no rate of exchange is assumed.")
    tables = [
        _league(ranks.Listing(page, league, is_first=not place), title + mark, ranking.utility)
        for place, (title, league) in enumerate(by_currency.items())
    ]
    below = st.container()

    def draw_tables(found: Findings | None) -> None:
        for draw in tables:
            draw(found.cautions() if found else {})

    def finish() -> None:
        found = ranking.findings(show.name)
        if found and not at_hand:
            draw_tables(found)
        if found and (view := season_view_of(show)):
            with below:
                view(found, {game.row: label(game) for game in games}, mark)

    draw_tables(at_hand := ranking.found.get(show.name))
    return finish


def _league(
    listing: ranks.Listing, title: str, utility: Utility
) -> Callable[[Mapping[int, Spans]], None]:
    """Draws all but its table, and returns what draws that with the cautions known so far."""
    games = listing.league
    text.heading(title)
    _leaders(games)
    left, right = st.columns([3, 2])
    with left:
        if listing.is_long:
            listing.draw_fields()
        slot, key = st.empty(), st.empty()
    with right:
        figure = charts.luck_and_skill(games, utility.is_chance)
        chart(f"Luck and decisions: {title}", figure, csv=_csv(games))

    def draw_table(cautions: Mapping[int, Spans]) -> None:
        note = (
            f"Decisions: what their choices gave up, for the attitude “{described(utility)}”. "
            f"Luck: what chance added. {_CAUTIONS * bool(cautions)}"
        )
        with slot:
            text.show(listing.table(title, utility, cautions))
        with key:
            text.note(note)

    return draw_table


def _leaders(games: Sequence[Game]) -> None:
    leaders = {
        "Decided best": [game for game in games if game.skill_rank == 1],
        "Luckiest": [game for game in games if game.luck_rank == 1],
    }
    named = {
        title: label(first[0]) if len(first) == 1 else f"{len(first):,} games tie"
        for title, first in leaders.items()
        if first
    }
    if named and len(games) > 1:
        text.show(figures(named))


def _csv(games: Sequence[Game]) -> str:
    header = ("name", "address", "skill", "luck", "payout", "skill_rank", "luck_rank")
    return to_csv(
        header,
        ((label(g), g.link, g.skill, g.luck, g.payout, g.skill_rank, g.luck_rank) for g in games),
    )


VIEW = View("Season", _draw, (SOURCE, *ranks.PARAMETERS))
