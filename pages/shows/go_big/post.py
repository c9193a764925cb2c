"""The tables, plots and simulation of Ryan Timpe's post, exact. Nobody stops in any of them."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, astuple

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.go_big.analyses.expectation import bank_table, over_play
from gameshow_core.go_big.analyses.journeys import finishes
from gameshow_core.go_big.analyses.monte_carlo import POST_RUNS, monte_carlo
from gameshow_core.go_big.analyses.post_tables import Split, tables
from gameshow_core.model.parameters import Whole
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import percent
from pages.shows.go_big import charts
from pages.shows.go_big.board import rules_of
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import figures, table, tabs, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import SIMULATION, agreement, simulating, simulation

PAYING = (ATTITUDE, "prize", "keep", "currency")  # which leave the chances alone
_SPLIT = ("Go Big", "Go Home", "Win chance")


def _split(split: Split) -> tuple[float | None, ...]:
    return split.go_big, split.go_home, split.win_chance


def _table(
    title: str, header: Sequence[str], rows: Iterable[tuple[object, Sequence[float | None]]]
) -> Markup:
    cells = [
        (name, *("–" if chance is None else percent(chance, 2) for chance in chances))
        for name, chances in rows
    ]
    return tag("div.gs", tag("h3", title), table(title, header, cells))


_FIRST = Whole("first", 0, high=limits.DIE_SIDES)


def _tables(page: Page) -> str:
    rules, money = rules_of(page.episode), page.episode.money
    found, banks = tables(rules), bank_table(rules)
    line = text.finding(
        f"A player who never stops wins {percent(found.overall.go_big)} of games, and half of "
        f"all games are over by roll {found.median_rolls}.",
    )
    by_roll = _table(
        "By number of rolls",
        ("Roll", "Still going", "Go Home", "Go Big", "If rolled: lose", "If rolled: win"),
        (
            (r.roll, (r.going, r.go_home, r.go_big, r.lose_chance, r.win_chance))
            for r in found.by_roll
        ),
    )
    others = [
        _table(
            "By lap", ("Lap", *_SPLIT), ((lap, _split(each)) for lap, each in found.by_lap.items())
        ),
        _table(
            "By first roll",
            ("Roll", *_SPLIT, "Pass first Go Home", "Win once past"),
            (
                (row.roll, (*_split(row.result), row.pass_chance, row.win_chance_once_past))
                for row in found.by_first_roll
            ),
        ),
        _table(
            f"By whether the bank passed {money(banks.amount)}, the average win",
            ("Bank before last roll", *_SPLIT),
            (("No more", _split(banks.under)), ("More", _split(banks.over))),
        ),
    ]
    if passing := found.passing:
        rows = (("No", _split(passing.caught)), ("Yes", _split(passing.passed)))
        others.append(
            _table("By passing the first Go Home", (f"Past space {passing.space}", *_SPLIT), rows)
        )
    text.show(tag("div.gs-cards.wide", by_roll, tag("div.gs", *others)))
    text.note(
        "Go Big, Go Home and Still going are shares of all games. The other columns count only "
        "the games in that row."
    )
    return line


def _paths(page: Page) -> str:
    rules = rules_of(page.episode)
    only = min(page[_FIRST], rules.sides)
    found = finishes(rules, only or None)
    line = text.finding(
        f"{f'After a first roll of {only}, a' if only else 'A'} player who never stops Goes Big in "
        f"{percent(found.won[-1])} of games."
    )
    firsts = {"0": "Any"} | {str(face): str(face) for face in rules.faces}
    text.show(tag("p.gs-note", "First roll"), tabs("First roll", "first", firsts, str(only)))
    games = f"Nobody stops{f', and the first roll is {only}' * bool(only)}."
    with fields.cards():
        chart(
            "How games stand after each roll",
            charts.roll_by_roll(found),
            height=300,
            caption=games,
            basis=basis_of(page, but=PAYING),
        )
        chart(
            "Where games end",
            charts.where_games_end(found),
            height=300,
            caption=f"{games} A lap is {rules.loop} spaces.",
            basis=basis_of(page, but=PAYING),
        )
    stages = over_play(rules)
    chart(
        "Rolling on to the end, against the bank so far",
        charts.over_the_rolls(stages, page.episode.sign),
        csv=to_csv(list(asdict(stages[0])), map(astuple, stages)),
        height=300,
        caption="Among the games still going, whatever the first roll. Once the bank is the "
        "higher line, stopping beats never stopping, on average.",
        basis=basis_of(page),
    )
    return line


def _simulation(page: Page) -> str:
    money = page.episode.money
    text.say("A check on the exact figures: games played at random, in which nobody stops.")
    runs, seed = simulation(page, POST_RUNS)
    run = monte_carlo(rules_of(page.episode), runs, seed)
    line = text.finding(agreement(run.runs, [check.covered for check in run.checks]))
    wins, paid = run.go_big.estimate, run.expected.estimate
    headline = {
        "Go Big, exact": percent(run.go_big.exact, 2),
        "Go Big, simulated": f"{percent(wins.low)} to {percent(wins.high)}",
        "Winnings, exact": money(run.expected.exact),
        "Winnings, simulated": f"{money(paid.low)} to {money(paid.high)}",
    }
    text.show(figures(headline))
    with fields.cards():
        for name in dict.fromkeys(check.table for check in run.checks):
            checks = [check for check in run.checks if check.table == name]
            unused = () if name == "By bank" else PAYING
            if len(checks) > 2:
                chart(
                    name,
                    charts.checked(checks),
                    height=280,
                    caption="Bars are exact; dots are simulated, with their margin of error.",
                    basis=basis_of(page, "nobody stops", simulating(runs, seed), but=unused),
                )
    return line


PARTS = {
    "tables": View("Tables", _tables, idle=[ATTITUDE]),
    "paths": View("How games end", _paths, (_FIRST,), idle=[ATTITUDE]),
    "simulation": View("Simulation", _simulation, SIMULATION, idle=[ATTITUDE]),
}
