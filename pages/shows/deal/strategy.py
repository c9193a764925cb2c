"""The least offer to take, when each attitude deals and what it wins, and the real banker."""

from collections.abc import Mapping
from math import isfinite

import numpy as np

from gameshow_core.deal import SHOW
from gameshow_core.deal.analyses.plans import Plan, Plans, plans
from gameshow_core.deal.real.banker import real_offers
from gameshow_core.deal.real.games import CREDIT, GAMES, RULES, SAMPLE
from gameshow_core.deal.rules import Position
from gameshow_core.deal.solver.outlook import EXACT, WHOLE_PERCENTS
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.model.parameters import Flag, OneOf
from gameshow_core.model.risk import PRESETS, described
from gameshow_core.model.rules import Over
from gameshow_core.model.utility import Utility
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.play.moves import play
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import count, percent
from pages.shows.deal import charts
from pages.shows.deal.house_rules import caveat, rule_fields, rules_of
from pages.shows.deal.verdict import least_offer
from pages.widgets import fields, text
from pages.widgets.actions import change
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import button, figures, table, tabs, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import study
from pages.widgets.tables import split

_SCOPE = OneOf("scope", "here", options={"here": "From here", "whole": "The whole game"})
_EVERY = Flag("sweep", False)
_LARGE = 23  # cases, from which each attitude takes seconds, and the others wait to be asked for
_TOP = 150  # percent, where the chart of real offers ends


def _assumptions(page: Page) -> list[str]:
    return [
        "The banker’s offers are taken to be independent: one who was mean once tends to be mean "
        f"again, and the show bends its rules for drama. {caveat(rules_of(page.episode))}"
    ]


def _position(page: Page) -> Position | None:
    """The game being followed, if it has offers to come and the viewer wants it."""
    rules = rules_of(page.episode)
    state: Position = play(rules, page.episode.log).state
    if (
        isinstance(rules.turn(state), Over)
        or not state.opened
        or len(state.left) < min(rules.calls)
    ):
        return None
    names = {**_SCOPE.options, "here": f"From here: {count(len(state.left), 'case')} left"}
    text.show(tabs("Which part of the game", _SCOPE.name, names, page[_SCOPE]))
    return state if page[_SCOPE] == "here" else None


def _attitudes(page: Page, state: Position | None) -> dict[str, Utility]:
    """The viewer's own first."""
    own = page.episode.utility
    attitudes = {described(own, page.episode.sign): own}
    if len(state.left if state else rules_of(page.episode).cases) >= _LARGE and not page[_EVERY]:
        label = "Solve this large board for every attitude"
        text.show(button("gs-button", change({_EVERY.name: "yes"}), label))
        return attitudes
    return attitudes | {name: each for name, each in PRESETS.items() if not each.is_chance}


def _basis(page: Page, state: Position | None, attitudes: Mapping[str, Utility]) -> str:
    amount = page.episode.amount
    left = f"the cases left hold {', '.join(map(amount, state.left))}" if state else ""
    aims = (f"“{name}” {utility.aim(amount)}" for name, utility in attitudes.items())
    return basis_of(page, left, *aims, but=[ATTITUDE])


def _percent(least: float) -> str:
    return f"{least:g}%" if isfinite(least) else f"over {WHOLE_PERCENTS[-1]:g}%"


def _least(page: Page) -> str:
    episode, rules, state = page.episode, rules_of(page.episode), _position(page)
    attitudes, here = _attitudes(page, state), state or rules.start()
    found = plans(rules, attitudes, state)
    name, own = next(iter(found.items()))
    is_called = here.due or here.offer is not None
    now = {
        each: [least_offer(DealSolver(rules, utility), here, episode.sign)] if is_called else []
        for each, utility in attitudes.items()
    }
    least = [f"{amount} now" for amount in now[name]] + _usual_least(own)
    line = text.finding(
        f"“{name}” deals for {', or '.join(least)}." if least else "No offer is to come."
    )
    if own.rounds:
        chart(
            "The least offer to take",
            charts.least_offers(found, rules.banker),
            height=380,
            caption="An offer above an attitude’s line is usually a Deal for that player.",
            basis=_basis(page, state, attitudes),
            csv=found.to_frame().to_csv(index=False),
        )
    _least_table(found, now)
    return line


def _usual_least(plan: Plan) -> list[str]:
    """In the first round to come and the last."""
    shares = {number: _percent(each.least[1]) for number, each in plan.rounds.items()}
    if len(shares) > 1 and len(set(shares.values())) == 1:
        return [f"about {shares[min(shares)]} of the average in any round to come"]
    ends = dict.fromkeys([*shares][:1] + [*shares][-1:])
    return [f"about {shares[number]} of the average in round {number}" for number in ends]


def _least_table(found: Plans, now: dict[str, list[str]]) -> None:
    def cell(least: tuple[float, ...]) -> object:
        low, middle, high = map(_percent, least)
        spread = low != high and tag("small", f"{low.rstrip('%')}–{high}")
        names = ("10th percentile", "", "90th percentile")
        shares = {
            name: x / 100 if isfinite(x) else None for name, x in zip(names, least, strict=True)
        }
        return split(tag("span.gs-spread", middle, spread), shares)

    name, own = next(iter(found.items()))
    header = ("Attitude", *["Now"] * len(now[name]), *(f"Round {n}" for n in own.rounds))
    rows = [
        (each, *now[each], *(cell(call.least) for call in plan.rounds.values()))
        for each, plan in found.items()
    ]
    text.show(table("The least offer to take", header, rows, [0], "gs-stacked" * (len(header) < 8)))
    text.note(
        "The least offer depends on which cases are left. Each figure is the middle one of all "
        "the ways that they can fall, as a percent of their average; 8 in 10 ways lie in the range "
        "below it."
    )


def _median(plan: Plan) -> float:
    paid = plan.payouts
    return float(paid.payouts[np.searchsorted(paid.chances.cumsum(), 0.5 - 1e-12)])


def _outcomes(page: Page) -> str:
    episode, rules, state = page.episode, rules_of(page.episode), _position(page)
    attitudes, money = _attitudes(page, state), episode.money
    found = plans(rules, attitudes, state)
    name, own = next(iter(found.items()))
    line = text.finding(
        f"{'Playing on from here, ' if state else ''}“{name}” deals in {percent(own.deals, 0)} of "
        f"games and wins {money(own.payouts.expected)} on average; half of games pay "
        f"about {money(_median(own))} or less."
    )
    rows = [
        (each, percent(plan.deals, 0), money(plan.payouts.expected), money(_median(plan)))
        for each, plan in found.items()
    ]
    header = ("Attitude", "Games with a deal", "Average win", "Middle win")
    text.show(table("What each attitude wins", header, rows, [0]))
    is_pooled = len(state.left if state else rules.cases) > EXACT
    with fields.cards():
        chart(
            f"When “{name}” deals",
            charts.when_they_deal(own),
            height=360,
            caption="Orange is a deal, and blue playing to the end.",
            basis=_basis(page, state, {name: attitudes[name]}),
            csv=found.to_frame().to_csv(index=False),
        )
        chart(
            "What they win",
            charts.at_least({each: plan.payouts for each, plan in found.items()}, episode.sign),
            height=360,
            caption="Offers within about 1% of each other are counted as one." * is_pooled,
            basis=_basis(page, state, attitudes),
            csv=to_csv(
                ("attitude", "payout", "chance"),
                ((each, *end) for each, plan in found.items() for end in plan.payouts.items()),
            ),
        )
    return line


def _banker(_page: Page) -> str:
    offers = real_offers()
    rounds = offers.to_frame().groupby("round")
    middles, taken = rounds["percent"].median(), rounds["taken"].mean()
    line = text.finding(
        f"Channel 4’s banker typically offered {middles.iloc[0]:.0f}% of the average case in round "
        f"1, rising to {middles.iloc[-1]:.0f}% in round {len(middles)}."
    )
    beaten = sum(offer.percent > 100 for offer in offers)
    unseen = sum(offer.percent > _TOP for offer in offers)
    text.show(
        figures(
            {
                "Real games": f"{len(GAMES):,}",
                "Offers before any deal": f"{len(offers):,}",
                "Above the average": f"{beaten:,}",
            }
        )
    )
    chart(
        "Real offers by round",
        charts.real_offers(offers, RULES.banker, _TOP),
        height=400,
        caption="Within a round, games run from 2005 on the left to 2009 on the right."
        + f" {count(unseen, 'offer')} over {_TOP}% cannot be seen." * bool(unseen),
        basis=f"{len(GAMES)} games of Deal or No Deal on Channel 4. {CREDIT}",
        csv=offers.to_frame().to_csv(index=False),
    )
    rows = [
        (f"Round {number}", f"{size:,}", f"{middles[number]:.0f}%", percent(taken[number], 0))
        for number, size in rounds.size().items()
    ]
    text.show(
        table(
            "Real offers by round",
            ("Round", "Offers", "Middle offer, of the average case", "Share taken"),
            rows,
        )
    )
    text.note(f"{SAMPLE} {CREDIT}")
    return line


_PARTS = {
    "offers": View("The least offer", _least, (_SCOPE, _EVERY)),
    "payouts": View("Deals and winnings", _outcomes, (_SCOPE, _EVERY)),
    "banker": View("The real banker", _banker, idle=(ATTITUDE, "currency", *SHOW.rule_names)),
}
VIEW = study("Strategy", "When to deal", _PARTS, rule_fields, note=_assumptions)
