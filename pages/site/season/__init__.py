"""The season page: how well they played, who played best, and what each show makes of it."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from gameshow_core.model.risk import described
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Money, Win
from gameshow_core.play.season_hook import Findings
from gameshow_core.season.decided import tabulate
from gameshow_core.season.study import Game, Ranking, leagues
from gameshow_core.season.summary import Summary
from gameshow_core.season.wording import label
from gameshow_core.shows import SHOWS
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import CURRENCIES, count, to_the_cent
from pages.shows import season_view_of
from pages.site.season import charts, ranks
from pages.site.season.sources import OWN, SOURCE, Season, season_of
from pages.widgets import attitude, text
from pages.widgets.chart import chart
from pages.widgets.markup import figures, table, tabs, tag
from pages.widgets.page import Page, View

_CAUTIONS = (
    "Fits caution: the attitudes to risk under which they chose best. 0 plays the averages, "
    "2 is cautious, and below 0 seeks risk."
)
_RIVALS = "Rivals: what the other seats’ choices gave or took. Each row follows its link’s seat."

Finish = Callable[[Findings | None], None]  # adds the findings, which may take a while


def _draw(page: Page) -> str:
    source = page[SOURCE]
    text.show(
        tag("h1", "How well did they play?"),
        tabs(SOURCE.label, SOURCE.name, SOURCE.options, source),
    )
    if not (season := season_of(source)):
        return ""
    ranking = season.ranking(page.episode.utility)
    _warnings(ranking)
    shows = [SHOWS[name] for name in ranking.scores]
    for finish in [_show(page, season, show, is_first=show is shows[0]) for show in shows]:
        finish()
    if source in OWN:
        return "Study a season of games. A link cannot carry the table: send it too."
    summary = Summary.of(season.ranking(Money()).games)
    return f"{'A simulated season. ' * ranking.simulated}{summary.words() if summary else ''}"


def _warnings(ranking: Ranking) -> None:
    if ranking.simulated:
        warning = "Games marked as simulated were dealt by the app. Nobody played them on air."
        text.show(text.alert(warning))
    if rows := [(each.title, each.cause) for each in ranking.problems]:
        text.show(
            text.alert(f"{count(len(rows), 'part')} of the table could not be studied."),
            table("Left out", ("Where", "Cause"), rows, style="gs-prose"),
        )


def _show(page: Page, season: Season, show: Show, is_first: bool) -> Callable[[], None]:
    """Draws what is quick of one show, and returns what adds its findings."""
    ranking = season.ranking(page.episode.utility)
    games = [game for game in ranking.games if game.show == show.name]
    mark = " (simulated)" * any(game.simulated for game in games)
    by_currency, by_money = (
        leagues(games, show.name),
        leagues(season.ranking(Money()).games, show.name),
    )
    if len(by_currency) > 1:
        text.note(f"{show.title} is ranked in each currency apart: no rate of exchange is assumed.")
    slots = []
    for place, (title, league) in enumerate(by_currency.items()):
        text.heading(title + mark)
        slots.append(_answer(by_money[title], is_all=len(by_currency) == 1))
        if not place:
            leaning = st.empty()
        _won(by_money[title], title + mark, season)
        if is_first and not place:
            _under_the_answer(page, season)
        slots.append(_league(ranks.Listing(page, league, not place), title + mark, page, season))
    below = st.container()

    def fill(found: Findings | None) -> None:
        for draw in slots:
            draw(found)

    def finish() -> None:
        found = ranking.findings(show.name)
        if found and not at_hand:
            fill(found)
        if said := season.leaning(show.name):
            with leaning:
                text.say(said)
        if found and (view := season_view_of(show)):
            with below:
                view(found, {game.row: label(game) for game in games}, mark, season.source)

    fill(at_hand := ranking.found.get(show.name))
    return finish


def _answer(games: Sequence[Game], is_all: bool) -> Finish:
    """`is_all` if the show's findings are of just these games."""
    slot, summary = st.empty(), Summary.of(games)

    def draw(found: Findings | None) -> None:
        if summary:
            with slot:
                text.finding(summary.words(found if is_all else None))

    return draw


def _won(games: Sequence[Game], title: str, season: Season) -> None:
    if summary := Summary.of(games):
        basis = f"Means over {count(summary.games, 'game')}. {season.source}"
        chart(f"Won, against best play: {title}", charts.won(summary), height=130, basis=basis)


def _under_the_answer(page: Page, season: Season) -> None:
    """The attitude, which the answer does not depend on, and all below it does."""
    text.note(season.source)
    utility = page.episode.utility
    left, right = st.columns([3, 2], vertical_alignment="bottom")
    with left:
        attitude.picker(page)
    with right:
        st.download_button(
            "Download every decision (CSV)",
            lambda: tabulate(season.rows, utility).to_csv().encode("utf-8-sig"),  # as Excel needs
            f"decisions-{page[SOURCE]}.csv",
            "text/csv",
            on_click="ignore",
        )


def _league(listing: ranks.Listing, title: str, page: Page, season: Season) -> Finish:
    """Draws all but its table, and returns what draws that with the cautions known so far."""
    games = listing.league
    utility = Win() if games[0].for_the_win else page.episode.utility
    attitude_name = described(utility, CURRENCIES[games[0].currency])
    if len(games) > 1 and all(game.skill == 0 and game.luck == 0 for game in games):
        text.say(
            f"For “{attitude_name}” there is nothing to rank: no decision and no luck changed "
            f"the outcome in any of the {len(games):,} games."
        )
        return lambda _: None
    _leaders(games)
    left, right = st.columns([3, 2])
    with left:
        if listing.is_long:
            listing.draw_fields()
        slot, key = st.empty(), st.empty()
    with right:
        aim = utility.aim(partial(to_the_cent, sign=CURRENCIES[games[0].currency]))
        chart(
            f"Luck and decisions: {title}",
            charts.luck_and_skill(games, utility.is_chance),
            basis=f"Each dot is a game, judged for a player who {aim}. {season.source}",
            csv=to_csv(("name", "luck", "decisions"), ((label(g), g.luck, g.skill) for g in games)),
        )

    def draw_table(found: Findings | None) -> None:
        cautions = found.cautions() if found else {}
        note = (
            f"Decisions: what their choices gave up, for the attitude “{attitude_name}”. "
            f"Luck: what chance added. {_CAUTIONS * bool(cautions)}{_RIVALS * listing.has_rivals}"
        )
        with slot:
            text.show(listing.table(title, utility, cautions))
        with key:
            text.note(note)

    return draw_table


def _leaders(games: Sequence[Game]) -> None:
    ranked = [game for game in games if game.skill_rank]
    best = [game for game in ranked if game.skill_rank == 1]
    luckiest = [game for game in games if game.luck_rank == 1]
    if len(ranked) < 2:
        return
    leaders = {"Decided best": label(best[0])}
    if len(best) > 1:
        faultless = sum(not game.skill for game in best)
        leaders = {"Played perfectly": f"{faultless:,} of {len(ranked):,}"}
    text.show(figures(leaders | ({"Luckiest": label(luckiest[0])} if len(luckiest) == 1 else {})))


VIEW = View("Season", _draw, (SOURCE, *ranks.PARAMETERS))
