"""When to stop in Go Big or Go Home, what each rule pays, and how hard the board is."""

import streamlit as st

from gameshow_core.go_big.analyses import strategies
from gameshow_core.go_big.analyses.placements import placements
from gameshow_core.go_big.analyses.stop_map import stop_map
from gameshow_core.go_big.analyses.sweeps import by_prize
from gameshow_core.go_big.rules import GoBig
from gameshow_core.go_big.solver import best_outcome
from gameshow_core.go_big.solver.graph import is_heavy
from gameshow_core.model.parameters import Amount, Flag
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Money, Utility
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import percent
from pages.charts.review import payout_histogram
from pages.charts.style import share_y
from pages.shows.go_big import charts, post
from pages.shows.go_big.board import rule_fields, rules_of
from pages.shows.go_big.how import CREDIT, fares, figure_of
from pages.widgets import fields, text
from pages.widgets.actions import change
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import button, table
from pages.widgets.page import Page, View
from pages.widgets.parts import study

SWEEP = Flag("sweep", False)
_BY_THE_AVERAGES = "This chart is in money, so its best play is that of “Play the averages”."
_THRESHOLD = Amount(
    "threshold",
    strategies.POST_THRESHOLD,
    "Try stopping at",
    "Ryan Timpe suggests what a game wins on average, about $2,400.",
    step=250,
)


def stop_chart(page: Page, utility: Utility, title: str) -> None:
    episode = page.episode
    found = stop_map(rules_of(episode), utility)
    if not (lines := found.lines()):
        text.say("This board never offers a choice.")
        return
    rows = [
        (space, low, high, share)
        for low, high, shares in zip(found.low, found.high, found.stop_share, strict=True)
        for space, share in zip(found.spaces, shares.tolist(), strict=True)
        if share >= 0
    ]
    errs = sum(line.errs for line in lines) / sum(line.reached for line in lines)
    chart(
        title,
        charts.stop_or_roll(lines, float(found.high[-1]), episode.sign),
        height=90 + 23 * len(lines),
        caption=f"Which prizes are gone matters too, so this is right in {percent(1 - errs, 0)} of "
        f"choices. The live view is always exact."
        if errs
        else "",
        basis=basis_of(page, utility=utility),
        csv=to_csv(("space", "bank_from", "bank_to", "stop_share"), rows),
    )


def asked_for_sweep(page: Page, rules: GoBig) -> bool:
    """A sweep solves the board many times over, so a large board waits to be asked."""
    if is_heavy(rules) and not page[SWEEP]:
        text.show(button("gs-button", change(sweep="yes"), "Solve this large board at every point"))
        return False
    return True


def _stop(page: Page) -> str:
    episode, rules = page.episode, rules_of(page.episode)
    best = best_outcome(rules, episode.utility)
    line = text.finding(
        f"Best play stops in {percent(best.stop, 0)} of games and {fares(episode, best)}, against "
        f"{figure_of(episode, strategies.never_stopping(rules))} for never stopping.",
    )
    stop_chart(page, episode.utility, f"When to stop: {described(episode.utility, episode.sign)}")
    return line


def _payouts(page: Page) -> str:
    episode, rules, money = page.episode, rules_of(page.episode), page.episode.money
    threshold = page[_THRESHOLD]
    found = strategies.thresholds(rules)
    best_rule = "never" if found.best is None else money(found.best)
    plays = {
        "Best play": best_outcome(rules, episode.utility),
        "Never stopping": strategies.never_stopping(rules),
        f"Stopping at {money(threshold)}": strategies.stopping_at(rules, threshold),
        f"Richest fixed amount: {best_rule}": strategies.stopping_at(rules, found.best),
    }
    best, never, _, simple = plays.values()
    line = text.finding(
        f"Stopping at the fixed amount that averages most ({best_rule}) {fares(episode, simple)}. "
        f"Best play looks at the board too, and {fares(episode, best)}.",
    )
    own_terms = [episode.utility.measure] * (episode.utility != Money())
    rows = [
        (
            name,
            *[figure_of(episode, play)] * len(own_terms),
            money(play.expected),
            *(percent(p, 0) for p in (play.go_big, play.stop, play.go_home)),
        )
        for name, play in plays.items()
    ]
    header = ("Play", *own_terms, "Average", "Go Big", "Stops", "Go Home")
    text.show(table("Four ways to play", header, rows, style="gs-stacked" * len(own_terms)))
    fields.show("threshold", fields.declared(page, _THRESHOLD), width=260)
    most = max(float(play.payouts[-1]) for play in plays.values())
    histograms = [payout_histogram(play.pooled(), episode.sign, most) for play in plays.values()]
    share_y(histograms)
    with fields.cards():
        for (name, play), histogram in zip(plays.items(), histograms, strict=True):
            csv = to_csv(("payout_from", "payout_to", "chance"), zip(*play.bars(), strict=True))
            basis = basis_of(page, but=[ATTITUDE] * (name != "Best play"))
            chart(f"Payouts: {name}", histogram, height=200, basis=basis, csv=csv)
    richest = best_outcome(rules, Money())
    left, right = st.columns(2)
    with left:
        chart(
            "Stopping at each fixed amount",
            charts.by_threshold(found, richest.expected, never.expected, episode.sign),
            caption=_BY_THE_AVERAGES * len(own_terms),
            basis=basis_of(page, utility=Money()),
        )
    with right:
        if asked_for_sweep(page, rules):
            chart(
                "With other grand prizes",
                charts.by_grand_prize(by_prize(rules, Money()), rules.prize, episode.sign),
                caption=f"The orange line is this game’s. {_BY_THE_AVERAGES * len(own_terms)}",
                basis=basis_of(page, utility=Money()),
            )
    return line


def _design(page: Page) -> str:
    found = placements(rules_of(page.episode))
    if not found.count:
        return text.finding("A board of one space has no room for two Go Home spaces.")
    line = text.finding(
        f"This board is won {percent(found.own_chance)} of the time by never stopping. "
        f"{found.harder} of the {found.count} ways to place two Go Home spaces are harder.",
    )

    def extreme(pairs: tuple[tuple[int, int], ...]) -> str:
        names = ", or ".join(f"{first} and {second}" for first, second in pairs[:4])
        return f"{names} ({percent(found.chance(pairs[0]))})"

    chart(
        "The % chance of Go Big, wherever the two Go Homes lie",
        charts.placement_map(found),
        height=460,
        caption=f"{'This board’s own is outlined. ' if found.own else ''}Hardest: "
        f"{extreme(found.hardest)}. Easiest: {extreme(found.easiest)}. Darker is likelier.",
        basis=basis_of(page, "nobody stops"),
    )
    return line


_PARTS = {
    "stop": View("Stop or roll", _stop),
    "payouts": View("Payouts", _payouts, (_THRESHOLD, SWEEP)),
    **post.PARTS,
    "design": View("The board", _design, idle=post.PAYING),
}
VIEW = study(
    "Strategy",
    "When to stop, and when to roll",
    _PARTS,
    rule_fields,
    note=lambda _page: CREDIT,
)
