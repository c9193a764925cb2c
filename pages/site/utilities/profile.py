"""My profile: what the picks in this browser say about its viewer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.deal.forecast.fitted import WHOSE
from gameshow_core.model import risk
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Crra, Money, Utility, wealth_in, write_utility
from gameshow_core.play.picks import Pick
from gameshow_core.profile import Profile, profile
from gameshow_core.profile.contestants import in_their_seats, in_your_seat
from gameshow_core.profile.inference import DECISIVE, FEWEST, LEVEL, Caution, Inferred
from gameshow_core.profile.leaks import Leak
from gameshow_core.profile.placing import Placed, placed
from gameshow_core.text.numbers import MINUS
from gameshow_core.text.words import count, percent
from pages.charts.profile import likelihoods
from pages.site.learn.drills import DRILL, FOCUS
from pages.widgets import attitude, fields, text
from pages.widgets.chart import chart
from pages.widgets.compared import adopt_and_compare
from pages.widgets.component import mount
from pages.widgets.markup import button, tag
from pages.widgets.page import Page, View
from pages.widgets.progress import progress_bar
from pages.widgets.site import href

_KEY = "profile"
_LEAKS = 5
_KEPT = (
    "Your first pick at each decision counts, in practice, drills, playing along and rooms. This "
    "browser keeps them, and so does its backup. The server reads them here and stores none."
)


def _draw(page: Page) -> str:
    if "utility" not in page.typed:  # a show's usual attitude is not the viewer's
        page = replace(page, episode=replace(page.episode, utility=Money()))
    top, sent = st.container(), st.session_state.get(_KEY, {}).get("kept")
    sent = sent if isinstance(sent, dict) else {}
    data = {"held": sent.get("mark", ""), "empty": _no_picks(page), "note": _KEPT}
    mount("profile", _KEY, data, on_kept_change=lambda: None)
    text.heading("Or choose for yourself")  # first, so that a long solve leaves it at hand
    attitude.panel(page, partial(adopt_and_compare, page))
    if sent.get("picks") or sent.get("games"):
        with top, progress_bar():
            _show(page, _placed(sent.get("picks"), sent.get("games")))
    return "What do your own picks say about your attitude to risk?"


def _placed(picks: object, games: object) -> list[Placed]:
    def listed(given: object) -> list[object]:
        return given[: limits.PROFILE_PICKS] if isinstance(given, list) else []

    pairs = (each for each in listed(picks) if isinstance(each, list) and len(each) == 2)
    return placed((Pick(*map(str, pair)) for pair in pairs), map(str, listed(games)))


def _no_picks(page: Page) -> Markup:
    words = "No picks yet, so too few to say. Make some, and this page will tell how bold you are."
    return tag("p.gs-finding", words) + _more_picks(page)


def _more_picks(page: Page) -> Markup:
    """Offers say most about an attitude."""
    own = page.episode.utility.params()
    ways = {
        "Try some offers": href("learn", {"show": "deal", **own, "part": "drills", "drill": "1"}),
        "Play along with a real game": href("deal", {**own, "view": "games"}),
    }
    links = (tag("a.gs-button", label, href=to, data_go=True) for label, to in ways.items())
    return tag("div.gs-row", *links)


def _show(page: Page, picks: Sequence[Placed]) -> None:
    if not picks:
        return text.show(_no_picks(page))
    found = profile(picks, page.episode.utility)
    inferred = found.inferred
    text.finding(_finding(page, found))
    text.show(_adopting(page, inferred.attitude) if inferred.attitude else _more_picks(page))
    with fields.cards():
        if inferred.caution and inferred.is_of_caution:
            _chart(page, inferred, inferred.caution)
        text.show(_leaks(page, found))
    return text.show(_beside_contestants(picks, inferred.attitude))


def _figure(caution: float) -> str:
    return f"{caution:g}".replace("-", MINUS)


def _finding(page: Page, found: Profile) -> str:
    inferred, picks = found.inferred, count(found.picks, "pick")
    caution, best = inferred.caution, inferred.attitude
    if best and not isinstance(best, Crra | Money):
        return (
            f"“{risk.attitude(best)}” explains your {picks} best: someone who "
            f"{best.aim(page.episode.amount)}. That is over {DECISIVE} times as likely as plain "
            "caution or boldness."
        )
    if not caution:
        return (
            f"Too few to say. The best choice depends on your caution in {inferred.telling} of "
            f"your {picks}, and it takes at least {FEWEST}."
        )
    span = f"between {_figure(caution.low)} and {_figure(caution.high)}"
    if inferred.is_erratic:
        return (
            f"Too few to say: so far no one attitude explains your {picks} much better than chance."
        )
    if not best:
        return f"Too few to say. From your {picks}, your caution could be anywhere {span}."
    return (
        f"You are nearest to “{risk.nearest_preset(caution.risk)}”. A caution of "
        f"{_figure(caution.risk)} explains your {picks} best, and it is {LEVEL:.0%} likely to be "
        f"{span}."
    )


def _adopting(page: Page, found: Utility) -> Markup:
    if page.episode.utility == found:
        return tag("p", tag("span.gs-badge.best", "In use"), " This is your attitude now.")
    return button("gs-button.primary", adopt_and_compare(page, found), "Make it my attitude")


def _chart(page: Page, inferred: Inferred, caution: Caution) -> None:
    wealth, (low, high) = wealth_in(page.episode.utility), risk.DEAL_OR_NO_DEAL
    chart(
        "How well each caution explains you",
        likelihoods(caution),
        height=240,
        caption=f"From the {count(inferred.telling, 'pick')} whose best choice depends on it, at "
        f"a wealth of {page.episode.money(wealth)}. Caution is relative risk aversion, and the "
        f"filled part is a {LEVEL:.0%} credible interval. Post, Baltussen and van den Assem put "
        f"real contestants at {low:g} to {high:g}. Pretend money may make you bolder.",
    )


def _leaks(page: Page, found: Profile) -> Markup:
    own = risk.described(page.episode.utility, page.episode.sign)
    rows = [_leak(page, leak, found.picks) for leak in found.leaks[:_LEAKS]]
    return tag(
        "section.gs-card",
        tag("h3", "Where you give up most"),
        tag("ol.gs-leaks", *rows)
        if rows
        else tag("p", "Nowhere: no pick was worse than a toss-up."),
        tag("p.gs-note", f"Judged for your attitude, “{own}”. Luck does not count."),
        *map(partial(_stand_in, page), dict.fromkeys(x.show for x in found.leaks[:_LEAKS])),
    )


def _stand_in(page: Page, show: Show) -> Markup | None:
    """Or a pick that a drill has just called right would be held against them unexplained."""
    used = show.obvious and show.obvious.attitude
    if not used or page.episode.utility != show.utility:
        return None
    return tag(
        "p.gs-note",
        f"{show.title}’s drills judge for “{risk.described(used)}” instead, so a pick can be right "
        "there and still count here. Choose another attitude below, and both will use it.",
    )


def _leak(page: Page, leak: Leak, number: int) -> Markup:
    show, utility = leak.show, page.episode.utility
    cost = replace(page.about(show).episode, currency=leak.currency).plainly().gap(leak.cost)
    own = write_utility(utility, taken=show.rule_names)
    drill = {"part": "drills", DRILL.name: str(number), FOCUS.name: leak.kind}
    facts = (
        f"{show.title}: {count(leak.times, 'pick')} gave up {cost}, "
        f"{'on average ' * (leak.times > 1)}{percent(leak.share, 0)} of the best choice’s value."
    )
    return tag(
        "li",
        tag(
            "div",
            tag("p", tag("b", leak.kind), " ", tag("span.gs-badge", leak.lean)),
            tag("p.gs-note", facts),
        ),
        tag(
            "a.gs-button",
            "Drill it",
            href=href("learn", {"show": show.name, **own, **drill}),
            data_go=True,
            aria_label=f"Drill it: {leak.kind}, {show.title}",
        ),
    )


def _beside_contestants(picks: Sequence[Placed], found: Utility | None) -> Markup:
    said = []
    if (own := in_your_seat(picks)).offers:
        said.append(
            f"You dealt at {own.yours:,} of your {count(own.offers, 'offer')} on the British "
            f"board. In your seat, they would have dealt at about {own.theirs:,.0f}."
        )
    if found:
        real = in_their_seats(found)
        said.append(
            f"In their seats, your attitude would take {percent(real.yours / real.offers, 0)} of "
            f"the {real.offers:,} real offers. They took {percent(real.theirs / real.offers, 0)}."
        )
    said = said or ["Answer a few of the banker’s offers, and this will compare you with them."]
    return tag(
        "section.gs-card",
        tag("h3", "You and the real contestants"),
        *(tag("p", each) for each in said),
        tag("p.gs-note", f"They are Deal or No Deal’s {WHOSE}."),
    )


PART = View("My profile", _draw)
