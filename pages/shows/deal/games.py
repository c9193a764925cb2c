"""The real games: browse them, sort them, and open one at its start."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil

from gameshow_core.deal.real.games import CREDIT, GAMES, RULES, SAMPLE
from gameshow_core.deal.real.records import Record, records
from gameshow_core.model.offers import TAKE
from gameshow_core.model.parameters import Flag, OneOf, Text, Whole
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from gameshow_core.text.search import finder
from gameshow_core.text.spreadsheet import to_csv
from pages.widgets import attitude, fields, text
from pages.widgets.actions import GAP, change
from pages.widgets.markup import button, table, tag
from pages.widgets.page import Page, View
from pages.widgets.site import href
from pages.widgets.tables import paged

_ORDERS: dict[str, tuple[str, Callable[[Record], object]]] = {
    "first": ("Earliest first", lambda each: (each.game.date, each.game.number)),
    "last": ("Latest first", lambda each: (-each.game.date.toordinal(), -each.game.number)),
    "best": ("Best played", lambda each: (-each.skill, -each.bargain)),
    "worst": ("Worst played", lambda each: each.skill),
    "refusal": ("Costliest refusal", lambda each: -each.refusal),
    "lucky": ("Luckiest", lambda each: -each.luck),
    "unlucky": ("Unluckiest", lambda each: each.luck),
    "won": ("Biggest win", lambda each: -each.game.payout),
}
_ON_A_PAGE = 20
_UNJUDGED = ("first", "last", "won")  # orders that no attitude changes
_FIND = Text("find", "")
_SORT = OneOf("sort", "first", "Sort by", options={k: words for k, (words, _) in _ORDERS.items()})
_PAGE = Whole("page", 1, low=1, high=ceil(len(GAMES) / _ON_A_PAGE))
_RESULTS = Flag("results", False, "Show how they ended")


def _draw(page: Page) -> str:
    episode = replace(page.episode, rules=RULES, currency="gbp", view="live", practice=None)
    line, shown = f"{len(GAMES)} real games of Deal or No Deal", page[_RESULTS]
    text.heading(line, "Open one at its first case, and decide before they do.", level=1)
    is_judged = shown or page[_SORT] not in _UNJUDGED
    if is_judged:
        attitude.picker(page)
    wanted, judged = finder(page[_FIND]), records(episode.utility if is_judged else Money())
    found = (each for each in judged if wanted.search(each.name))
    ordered = sorted(found, key=_ORDERS[page[_SORT]][1])  # type: ignore[arg-type]
    pages = max(ceil(len(ordered) / _ON_A_PAGE), 1)
    here = min(page[_PAGE], pages)
    sorts = {words: change(sort=name, page=None) for name, words in _SORT.options.items()}
    fields.show(
        "games",
        fields.select(_SORT.label, _SORT.options[page[_SORT]], sorts),
        fields.box("Find a game or a date", page[_FIND], change(find=GAP, page=None)),
        fields.declared(page, replace(_PAGE, label=f"Page, of {pages}", high=pages), here)
        if pages > 1
        else None,
        fields.declared(page, _RESULTS),
    )
    rows = [_row(episode, each, shown) for each in ordered[(here - 1) * _ON_A_PAGE :][:_ON_A_PAGE]]
    columns = ("Dealt in", "Won", "Decisions", "Luck") if shown else ("First offer",)
    listed = table("Real games", ("Game", *columns), rows, style="gs-games" + ".gs-stacked" * shown)
    text.show(
        paged(listed, _csv(ordered, shown)) if rows else tag("p", "No game has that in its name."),
        tag(
            "div.gs-row",
            *(
                button("gs-button", change(page=str(to)), label, data_scroll=".gs-bar")
                for label, to in (("‹ Previous", here - 1), ("Next ›", here + 1))
                if 1 <= to <= pages
            ),
        ),
    )
    judging = (
        f"Decisions and luck are judged for “{described(episode.utility, episode.sign)}”, "
        "on what was known at the time. Of games played without a fault, the one whose deal "
        "beat playing on by most comes first."
    )
    text.note(*[judging] * is_judged, f"{SAMPLE} {CREDIT}")
    return f"{line}, to replay and judge."


def _csv(games: Sequence[Record], results: bool) -> str:
    """With its names and links it is a season's table too."""
    header = (
        "name",
        "date",
        "first_offer",
        *("dealt_in", "won", "skill", "luck") * results,
        "link",
    )
    rows = (
        (
            each.name,
            each.game.date,
            each.game.offers[0].amount,
            *(_dealt_in(each), each.game.payout, each.skill, each.luck) * results,
            each.link,
        )
        for each in games
    )
    return to_csv(header, rows)


def _dealt_in(record: Record) -> int | None:
    last = record.game.offers[-1]
    return RULES.round(len(last.state.left)) if last.answer == TAKE else None


def _row(episode: Episode, record: Record, results: bool) -> tuple[object, ...]:
    game = record.game
    link = href("deal", replace(episode, log=tuple(game.log.split("-"))).sealed_params())
    name = tag("a", game.name, href=link, data_go=True)
    if not results:
        return name, episode.amount(game.offers[0].amount)
    dealt = f"Round {number}" if (number := _dealt_in(record)) else "No deal"
    return (
        name,
        dealt,
        episode.amount(game.payout),
        *map(episode.change, (record.skill, record.luck)),
    )


VIEW = View("Games", _draw, (_SORT, _FIND, _PAGE, _RESULTS))
