"""The real games: browse them, sort them, and open one at its start."""

from collections.abc import Callable
from dataclasses import replace

from gameshow_core.deal.real.games import CREDIT, GAMES, RULES, SAMPLE
from gameshow_core.deal.real.records import Record, records
from gameshow_core.model.offers import TAKE
from gameshow_core.model.parameters import Flag, OneOf, Whole
from gameshow_core.model.risk import described
from gameshow_core.play.episode import Episode
from pages.widgets import attitude, fields, text
from pages.widgets.actions import change
from pages.widgets.markup import button, table, tag
from pages.widgets.page import Page, View
from pages.widgets.site import href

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
_PAGES = -(-len(GAMES) // _ON_A_PAGE)
_SORT = OneOf("sort", "first", "Sort by", options={k: words for k, (words, _) in _ORDERS.items()})
_PAGE = Whole("page", 1, f"Page, of {_PAGES}", low=1, high=_PAGES)
_RESULTS = Flag("results", False, "Show how they ended")


def _draw(page: Page) -> str:
    episode = replace(page.episode, rules=RULES, currency="gbp", view="live", practice=None)
    line = f"{len(GAMES)} real games of Deal or No Deal"
    text.heading(line, "Open one at its first case, and decide before they do.", level=1)
    sorts = {words: change(sort=name, page=None) for name, words in _SORT.options.items()}
    fields.show(
        "games",
        fields.select(_SORT.label, _SORT.options[page[_SORT]], sorts),
        fields.declared(page, _PAGE),
        fields.declared(page, _RESULTS),
    )
    ordered = sorted(records(episode.utility), key=_ORDERS[page[_SORT]][1])  # type: ignore[arg-type]
    first, shown = (page[_PAGE] - 1) * _ON_A_PAGE, page[_RESULTS]
    rows = [_row(episode, record, shown) for record in ordered[first : first + _ON_A_PAGE]]
    columns = ("Dealt in", "Won", "Decisions", "Luck") if shown else ("First offer",)
    text.show(
        table("Real games", ("Game", *columns), rows, style="gs-games" + ".gs-stacked" * shown),
        tag(
            "div.gs-row",
            *(
                button("gs-button", change(page=str(to)), label, data_scroll=".gs-bar")
                for label, to in (("‹ Previous", page[_PAGE] - 1), ("Next ›", page[_PAGE] + 1))
                if 1 <= to <= _PAGES
            ),
        ),
    )
    attitude.drawer(page)
    text.note(
        f"Decisions and luck are judged for “{described(episode.utility)}”, on what was known at "
        "the time. Of games played without a fault, the one whose deal beat playing on by most "
        "comes first.",
        f"{SAMPLE} {CREDIT}",
    )
    return f"{line}, to replay and judge."


def _row(episode: Episode, record: Record, results: bool) -> tuple[object, ...]:
    game = record.game
    link = href("deal", replace(episode, log=tuple(game.log.split("-"))).sealed_params())
    name = tag("a", game.name, href=link, data_go=True)
    if not results:
        return name, episode.amount(game.offers[0].amount)
    last = game.offers[-1]
    dealt = f"Round {RULES.round(len(last.state.left))}" if last.answer == TAKE else "No deal"
    return (
        name,
        dealt,
        episode.amount(game.payout),
        *map(episode.change, (record.skill, record.luck)),
    )


VIEW = View("Games", _draw, (_SORT, _PAGE, _RESULTS))
