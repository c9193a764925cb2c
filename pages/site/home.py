"""The home page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from gameshow_core.link import read_link
from gameshow_core.model.show import Example, Show
from gameshow_core.model.utility import Utility, write_utility
from gameshow_core.shows import SHOWS
from pages.live import practice
from pages.widgets import attitude, text
from pages.widgets.markup import tag
from pages.widgets.my_games import my_games, resume_banner
from pages.widgets.page import Page, View
from pages.widgets.site import href

_TOOLS = {
    "utilities": ("Compare attitudes to risk", "See what caution, or a taste for risk, changes."),
    "season": ("Study a season", "Who decided best and who was luckiest, from a table of games."),
}
_OFFERED = 3  # of each show's examples


def _draw(page: Page) -> str:
    utility = page.episode.utility
    text.heading(
        "Know the right move before they do",
        "Tap in what happens on screen. Get the exact odds, the best choice and what it is worth.",
        level=1,
    )
    resume_banner()
    text.show(tag("div.gs-cards", *(_show_card(show, utility) for show in SHOWS.values())))
    text.heading("My games")
    my_games()
    text.heading("Replay a game")
    examples = (each for show in SHOWS.values() for each in _offered(show))
    text.show(tag("div.gs-cards", *(_example_card(example, utility) for example in examples)))
    text.heading("Go deeper")
    tools = (
        _card(
            title, line, tag("a.gs-button", "Open", href=href(to, {}), data_go=to, aria_label=title)
        )
        for to, (title, line) in _TOOLS.items()
    )
    text.show(tag("div.gs-cards", *tools))
    attitude.drawer(page)
    return "Exact odds and the best move for game shows, as you watch."


def _offered(show: Show) -> Sequence[Example]:
    return show.featured() if show.featured else show.examples[:_OFFERED]


def _card(title: str, line: str, *links: Markup, art: str = "") -> Markup:
    head = tag(
        "div.gs-card-head", tag("h3", title), art and tag("span.gs-art", art, aria_hidden="true")
    )
    return tag("div.gs-card", head, tag("p.gs-lead", line), tag("div.gs-row", *links))


def _link(label: str, page: str, params: Mapping[str, str], primary: bool = False) -> Markup:
    return tag("a.gs-button" + ".primary" * primary, label, href=href(page, params), data_go=True)


def _show_card(show: Show, utility: Utility) -> Markup:
    name, own = show.name, write_utility(utility, taken=show.rule_names)
    links = [
        _link("Follow live", name, own, primary=True),
        _link("Practice", name, practice.start(show) | own),
        *(_link("Strategy", name, {**own, "view": v}) for v in show.views if v == "strategy"),
    ]
    line = show.line or "Tap what happens, and see the best choice."
    return _card(show.title, line, *links, art=show.art)


def _example_card(example: Example, utility: Utility) -> Markup:
    episode = replace(read_link(example.link), utility=utility)
    show, game = episode.show, episode.params()
    return _card(
        f"{show.title}: {example.name}" + f" ({example.label})" * bool(example.label),
        example.line,
        _link("Step through", show.name, game | {"at": "0"}, primary=True),
        _link(f"Open {example.name}", show.name, game),
    )


VIEW = View("Home", _draw)
