"""Following a game of Deal or No Deal."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

from markupsafe import Markup

from gameshow_core.deal.rules import Position
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.deal.solver.scales import is_neutral
from gameshow_core.model.risk import PRESETS
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Crra, Utility
from gameshow_core.play.replay import Replay
from gameshow_core.text.numbers import plain
from pages.charts.style import Figure
from pages.charts.trajectory import Point
from pages.live.scene import LiveView, Scene, retyped_offer
from pages.shows.deal import board, charts, forecast
from pages.shows.deal.house_rules import caveat, rule_fields, rules_of
from pages.shows.deal.verdict import offer_words, verdict
from pages.widgets import attitude
from pages.widgets.actions import Action, splice
from pages.widgets.markup import button, figures, tag
from pages.widgets.page import Page

_ATTITUDES = {  # as a phone has room to name them
    "Averages": "Play the averages",
    "A little careful": "A little careful",
    "Cautious": "Cautious",
    "Very cautious": "Very cautious",
}


def _figure(_page: Page, game: Replay) -> Figure:
    values: list[Point] = []
    means, offers = {}, []
    for moment in game.at_hand:
        state: Position = moment.state
        opened = len(state.opened)
        values.append((opened, moment.worth.value))
        if opened not in means:
            means[opened] = state.mean
        if state.offer is not None:
            offers.append((opened, state.offer, state.taken is None))
    cases = len(rules_of(game.episode).cases)
    return charts.so_far(game.episode, values, list(means.items()), offers, cases)


def _scene(page: Page, game: Replay) -> Scene:
    episode, state = game.episode, cast(Position, game.now.state)
    (said, later), retyped = verdict(game, state), retyped_offer(page, game)
    return Scene(
        verdict=said,
        later=None if game.problem or page.viewer.correcting else later,
        keys=board.keys(game, state, page.viewer.is_behind),
        situation=episode.rules.situation(state, episode.amount),
        stakes="" if state.offer is None else offer_words(game, state, state.offer),
        strip=forecast.line(page, game) + _attitudes(episode.show, episode.utility),
        board=Markup() if episode.practice is None else board.picture(episode, state),
        aside=lambda: _figures(game, state),
        caption=retyped.caption or _caption(page, game),
        mends={} if page.viewer.example else {**retyped.mends, **_wrong_case(game, state)},
    )


@lru_cache(maxsize=64)
def _attitudes(show: Show, own: Utility) -> Markup:
    """The answer turns on little else, so it is one tap away."""
    keys = []
    for label, name in _ATTITUDES.items():
        utility = PRESETS[name]
        if isinstance(utility, Crra) and isinstance(own, Crra):
            utility = replace(utility, wealth=own.wealth)
        action, pressed = attitude.adopt(show, utility), str(utility == own).lower()
        keys.append(button("gs-attitude", action, label, aria_pressed=pressed))
    return tag("div.gs-attitudes", *keys, role="group", aria_label="Attitude to risk")


def _figures(game: Replay, state: Position) -> Markup:
    if game.payout is not None:
        return Markup()
    episode, playing_on = game.episode, cast(DealSolver, game.solver).playing_on(state)
    return figures(
        {
            "Average case": episode.money(state.mean),
            "Playing on": episode.value(playing_on.value),
            "Expected winnings": episode.money(game.now.worth.expected),
        }
    )


def _caption(page: Page, game: Replay) -> str:
    said = [caveat(rules_of(game.episode))]
    if example := page.viewer.example:
        said.append(f"{example.name}, as recorded by dond.co.uk.")
    if is_neutral(game.episode.utility) and game.payout is None:
        said.append("By the averages it is nearly always No Deal: try “Cautious”.")
    return " ".join(filter(None, said))


def _wrong_case(game: Replay, state: Position) -> dict[str, Action]:
    """The show opens the contestant's own case last, and it is easily tapped for the other."""
    log = game.episode.log
    if len(state.left) > 1 or state.left[0] == state.opened[-1]:
        return {}
    swap = splice(len(log), log[-1:], [plain(state.left[0])])
    return {"Wrong case?": swap}


VIEW = LiveView(
    _scene,
    _figure,
    board.bare_keys,
    rules=rule_fields,
    deal="Play on",
    charts_value=True,
    colours="A hollow diamond is an offer that came after the deal.",
    stated=("edition", "cases"),
)
