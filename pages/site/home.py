"""The home page."""

from importlib import import_module

from markupsafe import Markup

from gameshow_core.lucky13.examples import EXAMPLES, Example
from gameshow_core.lucky13.rules import number_of
from gameshow_core.shows import SHOWS
from pages.views import practice
from pages.live.screen import LiveView
from pages.widgets import text
from pages.widgets.markup import tag
from pages.widgets.my_games import my_games, resume_banner
from pages.widgets.page import Page
from pages.widgets.site import href
from pages.widgets.attitude import utility_drawer

_TOOLS = {
    "utilities": ("Compare attitudes to risk", "See what caution, or a taste for risk, changes."),
    "season": ("Study a season", "Who decided best and who was luckiest, from a table of games."),
}


def draw(page: Page) -> None:
    utility = page.episode.utility.params()
    page.summary = "Exact odds and the best move for three game shows, as you watch."
    text.heading(
        "Know the right move before they do",
        "Tap in what happens on screen. Get the exact odds, the best choice and what it is worth.",
        level=1,
    )
    resume_banner()
    text.show(tag("div.gs-cards", *(_show_card(name, utility) for name in SHOWS)))
    text.heading("Replay a real game of Lucky 13")
    text.show(tag("div.gs-cards", *(_example_card(example, utility) for example in EXAMPLES)))
    text.heading("Go deeper")
    tools = (
        _card(
            title,
            line,
            tag(
                "a.gs-button",
                "Open",
                href=href(name, page.carried(name)),
                data_go="carry",
                aria_label=title,
            ),
        )
        for name, (title, line) in _TOOLS.items()
    )
    text.show(tag("div.gs-cards", *tools))
    text.heading("My games")
    my_games()
    utility_drawer(page)


def _card(title: str, line: str, *links: Markup, art: str = "") -> Markup:
    head = tag(
        "div.gs-card-head", tag("h3", title), art and tag("span.gs-art", art, aria_hidden="true")
    )
    return tag("div.gs-card", head, tag("p.gs-lead", line), tag("div.gs-row", *links))


def _link(label: str, page: str, params: dict[str, str], primary: bool = False) -> Markup:
    return tag("a.gs-button" + ".primary" * primary, label, href=href(page, params), data_go=True)


def _show_card(name: str, utility: dict[str, str]) -> Markup:
    view: LiveView = import_module(f"pages.views.{name}.live").VIEW
    return _card(
        SHOWS[name].title,
        view.line,
        _link("Follow live", name, utility, primary=True),
        _link("Practice", name, practice.start(view) | utility),
        _link("Strategy", name, {**utility, "view": "strategy"}),
        art=view.art,
    )


def _example_card(example: Example, utility: dict[str, str]) -> Markup:
    mix, game = example.mix, example.episode.params() | utility
    return _card(
        example.name,
        f"{mix.sure} Sure, {mix.unsure} Unsure, {mix.guess} Guess, and a bet on "
        f"{number_of(example.episode.log[0])}. From Berger and Conus, “The Optimal Strategy for "
        f"Playing Lucky 13”; the order of reveals is partly reconstructed.",
        _link(f"Open {example.name}", "lucky13", game),
        _link("Step through", "lucky13", game | {"at": "0"}),
    )
