"""The paper's strategy tables in their own form, and its advice on what to learn by heart."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from gameshow_core.lucky13.analyses.paper import BY_HEART, by_heart, by_range
from gameshow_core.lucky13.examples import CONTESTANT_Y, TABLE_6
from gameshow_core.lucky13.models.population import Population, average_scores
from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.strategy import RANGE_FIRST, Cell, strategy_chart
from gameshow_core.model.risk import described
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Money, Utility, Win
from gameshow_core.text.words import listed, percent
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.contestant import MIX, choose_contestant, rules_of
from pages.widgets import fields, text
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View

Charts = Mapping[Utility, Sequence[Cell]]

_GOALS = {Win(): "To win anything", Money(): "To win the most, on average"}
_MIX = "Sure / Unsure / Guess"


def goal(utility: Utility) -> str:
    return _GOALS.get(utility) or described(utility)


def bet_words(cell: Cell) -> str:
    level = [f"{name}, which pays less" for name in cell.level]
    ties = " or ".join([*map(str, cell.ties), *level])
    return bet_name(cell.number) + (f", tied with {ties}" if ties else "")


def two_charts(page: Page, range_first: bool = False) -> Charts:
    """The paper's two, with the viewer's own attitude in place of the first."""
    own, rules = page.episode.utility, rules_of(page.episode)
    utilities = (Win() if own == Money() else own, Money())
    return {utility: strategy_chart(rules, utility, range_first) for utility in utilities}


def _bets(charts: Charts, mix: Mix) -> list[str]:
    return [bet_words(cells[MIXES.index(mix)]) for cells in charts.values()]


def _ranges(page: Page) -> str:
    money, found = page.episode.money, by_range(choose_contestant(page, CONTESTANT_Y))
    most = max(row.expected for row in found)
    richest = [place for place, row in enumerate(found) if tied(row.expected, most)]
    likeliest = (row for row in found if tied(row.chance, max(row.chance for row in found)))
    line = text.finding(
        f"The likeliest range is {' or '.join(row.name for row in likeliest)}. The one that wins "
        f"most on average is {' or '.join(found[place].name for place in richest)}."
    )
    rows = [
        (row.name, page.episode.amount(row.prize), percent(row.chance, 2), money(row.expected))
        for row in found
    ]
    header = ("Lucky Range", "Prize", "Chance", "Prize × chance")
    text.show(table("Each range’s expected winnings", header, rows, richest, "gs-index"))
    text.note(
        "X, Y and Z give the paper’s Tables 2, 3 and 5. Like those, this leaves out the bonus for "
        "the exact number, which can tip the choice. The paper rounds each chance before it "
        "multiplies, so its amounts differ a little."
    )
    return line


def _tables(page: Page) -> str:
    charts = two_charts(page, page[RANGE_FIRST])

    def bets(title: str, first: str, mixes: Mapping[object, Mix]) -> Markup:
        rows = [(name, *_bets(charts, mix)) for name, mix in mixes.items()]
        header = (first, *map(goal, charts))
        whole = table(title, header, rows, style="gs-prose.gs-whole-table")
        return tag("div.gs", tag("h3", title), whole)

    no_unsure: dict[object, Mix] = {mix.sure: mix for mix in MIXES if not mix.unsure}
    text.show(
        tag(
            "div.gs-cards.wide",
            bets("With only Sure and Guess (Table 4)", "Sure", no_unsure),
            bets("Selected mixes (Table 6)", _MIX, {mix: mix for mix in TABLE_6}),
        )
    )
    fields.show("looks", fields.declared(page, RANGE_FIRST), width=260)
    return "Lucky 13’s best bets, as the paper’s Tables 4 and 6."


def _heart(page: Page) -> str:
    found, charts, (least, most) = by_heart(rules_of(page.episode)), two_charts(page), BY_HEART
    line = text.finding(
        f"The paper says to learn the bets for an expected score of {least} to {most}. That is "
        f"{len(found)} of the {len(MIXES)} mixes, and it covers "
        f"{percent(sum(each.share for each in found), 0)} of its average players."
    )
    bets = {cells[MIXES.index(each.mix)].number for cells in charts.values() for each in found}
    text.say(f"Each of these bets is on {listed([str(bet) for bet in sorted(bets)])}.")
    rows = [
        (each.mix, f"{each.mean:.4g}", *_bets(charts, each.mix), percent(each.share, 0))
        for each in sorted(found, key=lambda each: each.mean)
    ]
    header = (_MIX, "Expected score", *map(goal, charts), "Of players")
    text.show(table("The bets to learn by heart", header, rows, style="gs-prose.gs-whole-table"))
    scores = average_scores(Population())[least : most + 1]
    text.note(
        f"The paper’s reason is that an average player most often scores {least} to {most}. "
        f"Worked out exactly, they do so {percent(float(scores.sum()), 0)} of the time."
    )
    return line


PARTS = {
    "ranges": View("By range", _ranges, (MIX,)),
    "tables": View("Tables", _tables, (RANGE_FIRST,)),
    "heart": View("By heart", _heart),
}
