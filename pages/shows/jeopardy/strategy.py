"""One position of Final Jeopardy, studied: every seat's wagers, and unexploitable play."""

from collections.abc import Callable
from dataclasses import replace

from gameshow_core.jeopardy.equilibrium import unexploitable
from gameshow_core.jeopardy.habits import clauses
from gameshow_core.jeopardy.reasons import name_of
from gameshow_core.jeopardy.solver import curve_of
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.play.replay import replay
from gameshow_core.text.words import listed, percent
from pages.live import amounts
from pages.shows.jeopardy import assumptions, tables
from pages.shows.jeopardy.tables import rules_of, span
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import study


def _wagers(page: Page) -> str:
    episode, rules = page.episode, rules_of(page.episode)
    best = (
        f"{rules.seat_name(s)} {span(episode, curve_of(rules, s).best[0])}" for s in rules.seats
    )
    line = text.finding(f"This is {name_of(rules)}. The best wagers: {listed([*best], 'and')}.")
    chart(
        "The chance of winning for every wager",
        amounts.figure(replay(replace(episode, log=())), rules.secrets[episode.seat]),
        height=360,
        caption=f"Shaded: {rules.seat_name(episode.seat)}’s good wagers. {tables.EACH_ITS_BEST}",
        basis=basis_of(page, clauses(rules, episode.amount)["scores"]),
    )
    cards = (tag("div.gs", tables.wagers(episode, seat)) for seat in rules.seats)
    text.show(tag("div.gs-cards", *cards))
    return line


def _ways(page: Page) -> str:
    episode, rules = page.episode, rules_of(page.episode)
    ways = list(rules.ways(rules.start().answers).values())
    line = text.finding(
        f"All are right {percent(ways[0])} of the time, and all miss {percent(ways[-1])}."
    )
    text.show(tables.ways(episode, episode.seat, rules.start()))
    return line


def mixes(page: Page) -> str:
    episode, rules = page.episode, rules_of(page.episode)
    if len(rules.scores) > 2:
        text.note(
            "With three, no wager is safe from two rivals at once. Type 0 for a score to study two."
        )
        return text.finding("Unexploitable play is for two players.")
    found = {rules.seat_name(seat): unexploitable(rules, seat) for seat in rules.seats}
    sure = listed([f"{name} {percent(mix.guarantee, 2)}" for name, mix in found.items()], "and")
    line = text.finding(f"Whatever the other wagers, drawing lots like this guarantees {sure}.")
    with fields.cards():
        for name, mix in found.items():
            rows = [(episode.amount(wager), percent(share)) for wager, share in mix.wagers.items()]
            text.show(table(f"{name}’s mix", (f"{name} bets", "How often"), rows))
    slack = 1 - sum(mix.guarantee for mix in found.values())
    text.note(
        "Each guarantee is a chance of winning, checked against every dollar that the other could "
        "wager. It holds even if they know the mix, so long as they cannot see the draw, and it "
        "assumes no habits: only the chances of a right answer. Against a rival who does have "
        "habits, the best wager wins more. Game theory calls this the mixed equilibrium.",
        f"No mix can guarantee more than {episode.gap(slack)} above these."
        if slack > 1e-9
        else "The two add up to 100%, so neither can guarantee more.",
    )
    return line


def _part(title: str, draw: Callable[[Page], str]) -> View:
    def under_the_scores(page: Page) -> str:
        assumptions.score_fields(page)
        return draw(page)

    return View(title, under_the_scores, idle=(ATTITUDE, "seat"))


VIEW = study(
    "Strategy",
    "What to wager",
    {
        "wagers": _part("Every wager", _wagers),
        "ways": _part("Answers", _ways),
        "moves": _part("What if", assumptions.draw),
        "mix": _part("Unexploitable", mixes),
    },
    assumptions.rule_fields,
    note=lambda page: [page.episode.show.credit],
)
