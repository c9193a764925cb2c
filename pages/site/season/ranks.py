"""One league's ranks. A long list comes ten at a time, with a search and a choice of order."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.model.parameters import OneOf, Text, Whole
from gameshow_core.model.utility import Utility
from gameshow_core.play.season_hook import Spans
from gameshow_core.season.study import Game
from gameshow_core.season.wording import UNKNOWN, figures, label, stretches, titles
from gameshow_core.text.search import finder
from gameshow_core.text.spreadsheet import to_csv
from pages.widgets import fields
from pages.widgets.actions import GAP, Step, change
from pages.widgets.markup import button, table, tag
from pages.widgets.page import Page
from pages.widgets.tables import paged

AT_A_TIME = 10


class _Order(NamedTuple):
    title: str
    figure: Callable[[Game], float | None]  # games that have none come last
    sign: int = 1


_ORDERS = {
    "best": _Order("Best decisions", lambda game: game.skill_rank),
    "worst": _Order("Worst decisions", lambda game: game.skill_rank, -1),
    "lucky": _Order("Luckiest", lambda game: game.luck_rank),
    "unlucky": _Order("Unluckiest", lambda game: game.luck_rank, -1),
    "payout": _Order("Biggest payout", lambda game: game.payout, -1),
}
_OF = Text("list_of", "")  # the list that the others are about: a show, or `deal-usd`
_ORDER = OneOf(
    "list_order", "best", options={name: each.title for name, each in _ORDERS.items()}
).optional()
_FIND = Text("list_find", "")
_PAGE = Whole("list_page", 1, low=1, high=limits.TABLE_ROWS)
PARAMETERS = (_OF, _ORDER, _FIND, _PAGE)
AFRESH = dict.fromkeys(each.name for each in PARAMETERS)


class Listing:
    def __init__(self, page: Page, games: Sequence[Game], is_first: bool) -> None:
        self.league, self.is_long = games, len(games) > AT_A_TIME
        self.has_rivals = any(game.rivals for game in games)
        self._name = games[0].show + ("" if is_first else f"-{games[0].currency}")
        self._is_own = self.is_long and page[_OF] == self._name
        # A first page of ties would tell nothing.
        usual = "worst" if sum(game.skill_rank == 1 for game in games) > AT_A_TIME else "best"
        self._order = (page[_ORDER] if self._is_own else None) or usual
        self._find = page[_FIND] if self._is_own else ""
        _, figure, sign = _ORDERS[self._order]
        wanted = finder(self._find)
        found = (game for game in games if wanted.search(label(game)))
        self._games = sorted(found, key=lambda g: (figure(g) is None, sign * (figure(g) or 0)))
        self._pages = max(ceil(len(self._games) / AT_A_TIME), 1)
        self._page = min(page[_PAGE], self._pages) if self._is_own else 1

    def _change(self, name: str, value: str) -> Step:
        others = {_PAGE.name: None} if self._is_own else AFRESH
        return change({**others, _OF.name: self._name, name: value})

    def draw_fields(self) -> None:
        orders = {each.title: self._change(_ORDER.name, name) for name, each in _ORDERS.items()}
        fields.show(
            f"list-{self._name}",
            fields.select("Order", _ORDERS[self._order].title, orders),
            fields.box("Find a name", self._find, self._change(_FIND.name, GAP)),
        )

    def table(self, title: str, utility: Utility, cautions: Mapping[int, Spans]) -> Markup:
        first = (self._page - 1) * AT_A_TIME
        shown = self._games[first : first + AT_A_TIME]
        by_luck = self._order in ("lucky", "unlucky")
        header: tuple[str, ...] = ("Name", "Rank", *titles(self.league, "Decisions"))
        header += ("Fits caution",) * bool(cautions)
        rows = [
            (
                _linked(game),
                (game.luck_rank if by_luck else game.skill_rank) or UNKNOWN,
                *figures(game, utility, self.has_rivals),
                *[stretches(cautions.get(game.row))] * bool(cautions),
            )
            for game in shown
        ]
        listed = table(f"Ranks: {title}", header, rows, style="gs-stacked.gs-whole")
        whole = paged(listed, _csv(self._games, cautions))
        return whole + self._pager(first, len(shown)) if self.is_long else whole

    def _pager(self, first: int, shown: int) -> Markup:
        def turn(words: str, page: int) -> Markup:
            action = self._change(_PAGE.name, str(page))
            return button("gs-button", action, words, disabled=not 1 <= page <= self._pages)

        place = f"{first + 1:,}–{first + shown:,} of {len(self._games):,}"
        return tag(
            "div.gs-row.gs-pager",
            turn("Previous", self._page - 1),
            tag("span.gs-note", place if shown else "No name has that in it.", role="status"),
            turn("Next", self._page + 1),
        )


def _csv(games: Sequence[Game], cautions: Mapping[int, Spans]) -> str:
    names: tuple[str, ...] = ("skill_rank", "luck_rank", "skill", "luck", "payout")
    names += ("rivals",) * any(game.rivals for game in games)
    columns: dict[str, list[object]] = {"name": [label(game) for game in games]}
    columns |= {
        name.replace("skill", "decisions"): [getattr(game, name) for game in games]
        for name in names
    }
    for place, spans in enumerate(zip_longest(*(cautions.get(g.row, ()) for g in games)), 1):
        for at, end in enumerate(("from", "to")):
            columns[f"caution_{end}{f'_{place}' * (place > 1)}"] = [s and s[at] for s in spans]
    columns["link"] = [game.link for game in games]
    return to_csv(list(columns), zip(*columns.values(), strict=True))


def _linked(game: Game) -> Markup | str:
    if game.from_counts:
        return label(game)
    return tag("a", label(game), href=f".{game.link}", data_go=True)
