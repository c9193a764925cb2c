"""The paper's strategy tables in their own form."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from gameshow_core.lucky13.analyses.paper import by_range
from gameshow_core.lucky13.examples import CONTESTANT_X, CONTESTANT_Y, CONTESTANT_Z, TABLE_6
from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.strategy import RANGE_FIRST, Cell, strategy_chart
from gameshow_core.model.parameters import Text
from gameshow_core.model.risk import described
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Money, Utility, Win
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.text.words import percent
from pages.shows.lucky13.bets import bet_cell, bet_name, mix_cell, range_cell
from pages.shows.lucky13.contestant import MIX, choose_contestant, rules_of
from pages.widgets import fields, text
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View

Charts = Mapping[Utility, Sequence[Cell]]

_GOALS = {Win(): "To win anything", Money(): "To win the most, on average"}
_BY_RANGE = {
    CONTESTANT_X: " (Table\xa02)",
    CONTESTANT_Y: " (Table\xa03)",
    CONTESTANT_Z: " (Table\xa05)",
}
PAPER = Text("paper", "")  # the table or figure to put first: `table6`
PAYING = (ATTITUDE, "prizes", "bonus", "currency")  # which leave the chance of a score alone


def goal(utility: Utility, sign: str) -> str:
    return _GOALS.get(utility) or described(utility, sign)


def bet_words(cell: Cell) -> str:
    level = [f"{name}, which pays less" for name in cell.level]
    ties = " or ".join([*map(str, cell.ties), *level])
    return bet_name(cell.number) + (f", tied with {ties}" if ties else "")


def two_charts(page: Page, range_first: bool = False) -> Charts:
    """The paper's two, with the viewer's own attitude in place of the first."""
    own, rules = page.episode.utility, rules_of(page.episode)
    utilities = (Win() if own == Money() else own, Money())
    return {utility: strategy_chart(rules, utility, range_first) for utility in utilities}


def _bets(charts: Charts, mix: Mix) -> list[Markup]:
    cells = (each[MIXES.index(mix)] for each in charts.values())
    return [bet_cell((cell.number, *cell.ties), bet_words(cell)) for cell in cells]


def _ranges(page: Page) -> str:
    rules = choose_contestant(page, CONTESTANT_Y)
    money, found = page.episode.money, by_range(rules)
    most = max(row.expected for row in found)
    richest = [place for place, row in enumerate(found) if tied(row.expected, most)]
    likeliest = (row for row in found if tied(row.chance, max(row.chance for row in found)))
    line = text.finding(
        f"The likeliest range is {' or '.join(row.name for row in likeliest)}. The one that wins "
        f"most on average is {' or '.join(found[place].name for place in richest)}."
    )
    rows = [
        (
            range_cell(at),
            page.episode.amount(row.prize),
            percent(row.chance, 2),
            money(row.expected),
        )
        for at, row in enumerate(found)
    ]
    header = ("Lucky Range", "Prize", "Chance", "Prize × chance")
    title = f"Each range’s expected winnings{_BY_RANGE.get(rules.mix, '') if rules.mix else ''}"
    text.show(tag("h2", title), table(title, header, rows, richest, "gs-index"))
    text.note(
        "X, Y and Z give the paper’s Tables 2, 3 and 5. Like those, this leaves out the bonus for "
        "the exact number, which can tip the choice. The paper rounds each chance before it "
        "multiplies, so its amounts differ a little."
    )
    return line


def _tables(page: Page) -> str:
    charts = two_charts(page, page[RANGE_FIRST])

    def titled(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
        whole = table(title, header, rows, style="gs-prose.gs-whole-table")
        return tag("div.gs", tag("h2", title), whole)

    goals, prizes = (
        [*(goal(each, page.episode.sign) for each in charts)],
        rules_of(page.episode).prizes,
    )
    drawn = {
        "table4": titled(
            "With only Sure and Guess (Table 4)",
            ("Sure", *goals),
            ((mix.sure, *_bets(charts, mix)) for mix in MIXES if not mix.unsure),
        ),
        "table6": titled(
            "Selected mixes (Table 6)",
            ("Sure / Unsure / Guess", *goals),
            ((mix_cell(mix), *_bets(charts, mix)) for mix in TABLE_6),
        ),
        "table1": titled(
            "The ranges and their prizes (Table 1)",
            ("Lucky Range", "Prize"),
            ((range_cell(at), page.episode.amount(prize)) for at, prize in enumerate(prizes)),
        ),
    }
    order = sorted(drawn, key=page[PAPER].lower().__ne__)
    text.show(tag("div.gs-cards.wide", *(drawn[name] for name in order)))
    fields.show("looks", fields.declared(page, RANGE_FIRST), width=260)
    return "Lucky 13’s best bets, as the paper’s Tables 4 and 6."


PARTS = {
    "ranges": View("By range", _ranges, (MIX,), idle=(ATTITUDE, "bonus")),
    "tables": View("Tables", _tables, (RANGE_FIRST, PAPER)),
}
