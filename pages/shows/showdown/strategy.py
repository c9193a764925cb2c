"""The whole Showdown: when to spin again, what each seat is worth, and what the bonus changes."""

from typing import cast

from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.showdown.rules import TOP, WHEEL, Showdown
from gameshow_core.showdown.strategy import (
    BONUS,
    REAL_SHARES,
    Case,
    WithBonus,
    best_shares,
    cases,
    limit,
    options,
)
from gameshow_core.text.words import percent
from pages.charts import style
from pages.charts.style import Figure
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import study

_IDLE = (ATTITUDE, "currency", "seat")


def _rules(page: Page) -> Showdown:
    return cast(Showdown, page.episode.rules)


def _name(rules: Showdown, case: Case) -> str:
    return ", ".join(filter(None, (rules.seat_name(case.seat), case.standing)))


def _spinning(page: Page) -> str:
    rules, kinds = _rules(page), cases(_rules(page))
    line = text.finding(
        f"The first seat should spin again on {limit(rules, kinds[0])} or less. For the others it "
        "depends on the score to beat."
    )
    with fields.cards():
        for case in kinds:
            tied = [
                n for n, both in options(rules, case).items() if all(o.best for o in both.values())
            ]
            chart(
                f"{_name(rules, case)}: spin again on {limit(rules, case)} or less",
                _stay_or_spin(rules, case),
                height=230,
                caption="".join(f"On {first} the two are exactly level." for first in tied),
                basis=basis_of(page),
            )
        later = [case for case in kinds[1:] if case.level_with]
        header = (
            "To beat",
            *(_against(rules, case) for case in later),
        )
        rows = [(score, *(_most(rules, case, score) for case in later)) for score in WHEEL]
        title = "The most on which to spin again"
        text.show(tag("h3", title), table(title, header, rows))
    text.note(
        "The table goes by the score to beat, and by whether one seat has it or both. "
        "A seat that is behind has no choice, and the last seat has won once it is ahead."
    )
    return line


def _against(rules: Showdown, case: Case) -> str:
    return _name(rules, case).replace("level with", "against").removesuffix(", level")


def _most(rules: Showdown, level: Case, to_beat: int) -> int:
    ahead = limit(rules, Case(level.seat, 0)) if level.seat < rules.seats else 0
    return max(ahead, to_beat if to_beat <= limit(rules, level) else to_beat - WHEEL.step)


def _stay_or_spin(rules: Showdown, case: Case) -> Figure:
    found = options(rules, case)
    traces = [
        style.line(name, found, [both[event].value for both in found.values()], colour, dash)
        for event, name, colour, dash in (
            ("spin", "Spin again", style.ACCENT, "solid"),
            ("stay", "Stay", style.GOLD, "dash"),
        )
    ]
    x = style.axis("First spin", range=[0, TOP], dtick=10)
    shapes = [style.band(0, limit(rules, case) + WHEEL.step / 2)]
    return style.figure(traces, x, style.chance_axis("Chance of winning"), shapes=shapes)


def _seats(page: Page) -> str:
    rules, exact = _rules(page), best_shares(_rules(page))
    names = [rules.seat_name(seat) for seat in page.episode.seats]
    line = text.finding(
        f"Spinning last is best: with best play all round, that seat wins {percent(exact[-1])} of "
        f"games, and the first {percent(exact[0])}."
    )
    series = {
        "Best play": exact.tolist(),
        **({"On the show": REAL_SHARES} if rules.seats == 3 else {}),
    }
    traces = [
        style.bars(
            name, names, won, colour, text=[percent(x, 2) for x in won], textposition="outside"
        )
        for (name, won), colour in zip(series.items(), style.SERIES, strict=False)
    ]
    y = style.chance_axis("Games won", range=[0, 1.2 * exact.max()])
    chart(
        "What each seat is worth",
        style.figure(traces, style.axis("Seat"), y),
        height=360,
        caption="On the show: seasons 29 to 46, as counted by fans." * (len(series) > 1),
        basis=basis_of(page),
    )
    return line


def _bonus(page: Page) -> str:
    rules = _rules(page)
    both = rules, WithBonus(rules.seats, page[BONUS])
    limits = {_name(rules, case): [limit(each, case) for each in both] for case in cases(rules)}
    moved = {name: (old, new) for name, (old, new) in limits.items() if new != old}
    changes = " ".join(f"{name}: up to {new}, not {old}." for name, (old, new) in moved.items())
    line = text.finding(
        f"If a total of exactly $1.00 is worth {page[BONUS]:g}% of winning, "
        + (f"some seats spin more. {changes}" if moved else "no choice changes.")
    )
    fields.show("bonus", fields.declared(page, BONUS), width=220)
    columns = ("Without", "With the bonus")
    shares = zip(page.episode.seats, *map(best_shares, both), strict=True)
    with fields.cards():
        rows = [(name, *pair) for name, pair in limits.items()]
        marked = [place for place, name in enumerate(limits) if name in moved]
        text.show(table("When to spin again", ("Spin again on up to", *columns), rows, marked))
        won = [(rules.seat_name(seat), *(percent(x, 3) for x in pair)) for seat, *pair in shares]
        text.show(table("Chance of winning", ("Chance of winning", *columns), won))
    text.note("Every seat is taken to value it alike. The bonuses of a spin-off are left out.")
    return line


VIEW = study(
    "Strategy",
    "To spin or not to spin",
    {
        "spin": View("When to spin", _spinning, idle=_IDLE),
        "seats": View("The seats", _seats, idle=_IDLE),
        "bonus": View("The $1.00 bonus", _bonus, (BONUS,), idle=_IDLE),
    },
    fields.rule_fields,
    note=lambda page: [page.episode.show.credit],
)
