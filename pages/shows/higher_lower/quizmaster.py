"""For the quizmaster: what each set of house rules would cost."""

from math import isfinite

from gameshow_core.higher_lower.analyses.quizmaster import House, Weekly, houses, typical_swaps
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import count, percent
from pages.shows.higher_lower.house_rules import TOP_UP, rules_of
from pages.widgets import fields, text
from pages.widgets.markup import table
from pages.widgets.page import Page, View

_HEADER = (
    "House rules",
    *(
        f"{figure}, {player}"
        for player in ("typical", "perfect")
        for figure in ("Won", "Weeks to wait", "Weekly cost")
    ),
)


def _draw(page: Page) -> str:
    episode, rules, top_up = page.episode, rules_of(page.episode), page[TOP_UP]
    found = houses(rules, top_up)
    keys = [(house.calls, house.pairs_win, house.swap) for house in found]
    own = keys.index((rules.calls, rules.pairs_win, rules.swap))
    typical, perfect = found[own].typical, found[own].perfect
    line = text.finding(
        f"Under your rules a typical player wins {percent(typical.chance)} of weeks, which costs "
        f"you {_cost(episode, typical)} a week. "
        f"A perfect one costs {_cost(episode, perfect)}."
    )
    fields.show("quizmaster", fields.declared(page, TOP_UP))
    rows = [_row(episode, house) for house in found]
    title = "The jackpot under each set of house rules"
    text.show(table(title, _HEADER, rows, [own], "gs-stacked.gs-whole-table"))
    text.note(
        "A typical player calls higher below the middle card and lower otherwise, remembers no "
        f"cards, and swaps a first card of {typical_swaps(rules).label} if allowed. That is an "
        "assumption, not a survey. A perfect player makes the best choice every time.",
        "The wait is the week by which half of all jackpots have gone, at one game a week.",
        f"The weekly cost is what you put in, on average over many weeks: {episode.money(top_up)} "
        f"after a week with no winner, and a fresh {episode.amount(rules.jackpot)} after a win.",
    )
    return line


def _cost(episode: Episode, player: Weekly) -> str:
    return episode.money(round(player.cost) if player.cost >= 10 else player.cost)


def _row(episode: Episode, house: House) -> list[str]:
    pair, swap = "wins" if house.pairs_win else "loses", "swap" if house.swap else "no swap"
    row = [f"{count(house.calls, 'call')}, a pair {pair}, {swap}"]
    for player in (house.typical, house.perfect):
        wait = f"{player.wait:,.0f}" if isfinite(player.wait) else "never"
        row += [percent(player.chance), wait, _cost(episode, player)]
    return row


PART = View("For the quizmaster", _draw, (TOP_UP,), idle=(ATTITUDE, "aces"))
