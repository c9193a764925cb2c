"""The home page. A first visitor is shown one real decision; a returning one, their own games."""

import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlsplit

import streamlit as st
from markupsafe import Markup

from gameshow_core import ports
from gameshow_core.model.show import Example, Show
from gameshow_core.model.utility import Utility, write_utility
from gameshow_core.play.examples import featured, last_decision
from gameshow_core.shows import SHOWS, read_link
from pages.live import practice
from pages.site.share import site_root
from pages.widgets import lesson, text
from pages.widgets.markup import classes, tag
from pages.widgets.my_games import my_games, resume_banner
from pages.widgets.page import Page, View
from pages.widgets.site import href

_TOOLS = {
    "utilities": ("Compare attitudes to risk", "See what caution, or a taste for risk, changes."),
    "season": ("Study a season", "Who decided best and who was luckiest, from a table of games."),
}
_ABOUT_PEOPLE = {  # parts of Utilities
    "own": (
        "See my profile",
        "How bold you are, going by your own picks, and where they cost you.",
    ),
    "class": ("Teach a class", "Ten choices on their phones, and the class’s spread on a screen."),
}


def _draw(page: Page) -> str:
    utility = page.episode.utility
    examples = [(show, each) for show in SHOWS.values() for each in featured(show)]
    words = tag(
        "div",
        tag("h1", "Know the right move before they do"),
        tag(
            "p.gs-lead.gs-first-visit",
            "Watching a game show? Tap in what happens, and see the exact odds, the best choice "
            "and what it is worth.",
        ),
    )
    text.show(tag("div.gs-hero", words, _teaser(examples[0][1], utility)))
    if ports.was_taken():
        text.show(_moved())
    resume_banner()
    text.show(tag("h2.gs-later-visit", "My games"))
    my_games()
    shows = (_show_card(show, utility) for show in SHOWS.values())
    text.show(tag("h2", "Pick a show"), tag("div.gs-cards.gs-home", *shows))
    games = (lesson.example_row(each, utility, f"{show.title}: ") for show, each in examples)
    text.show(tag("h2", "Replay a game"), tag("div.gs-cards", *games))
    tools = (
        tag("a.gs-card", tag("h3", title), tag("p.gs-lead", line), href=href(to, {}), data_go=to)
        for to, (title, line) in _TOOLS.items()
    )
    cards = (_daily_drill(utility), *tools, *_about_people(utility))
    text.show(tag("h2", "Go deeper"), tag("div.gs-cards", *cards))
    return "Exact odds and the best move for game shows, as you watch."


def _moved() -> Markup:
    here = urlsplit(site_root(st.context.url or "http://localhost/"))
    usual = here._replace(netloc=f"{re.sub(r':[0-9]+$', '', here.netloc)}:{ports.USUAL}").geturl()
    return text.alert(ports.MOVED, tag("a.gs-button", f"Open port {ports.USUAL}", href=usual))


def _daily_drill(utility: Utility) -> Markup:
    show = next(iter(SHOWS.values()))
    own = write_utility(utility, taken=show.rule_names)
    return tag(
        "a.gs-card",
        tag("h3", "Try today’s drill"),
        tag("p.gs-lead", "A position from each show in which the obvious choice is wrong."),
        href=href("learn", {"show": show.name, **own, "part": "drills"}),
        data_go=True,
    )


def _about_people(utility: Utility) -> list[Markup]:
    """A link that names a show gets the viewer's own attitude."""
    return [
        tag(
            "a.gs-card",
            tag("h3", title),
            tag("p.gs-lead", line),
            href=href("utilities", {"show": next(iter(SHOWS)), **utility.params(), "part": part}),
            data_go=True,
        )
        for part, (title, line) in _ABOUT_PEOPLE.items()
    ]


def _teaser(example: Example, utility: Utility) -> Markup | None:
    """An example's last decision, as its live view would answer it."""
    episode = replace(read_link(example.link), utility=utility)
    if not (move := last_decision(episode)):
        return None
    at = move.position - (not move.implied)
    there = replace(episode, at=at).params()
    return tag(
        "section.gs-card.gs-teaser.gs-first-visit",
        tag(
            "p.gs-note",
            f"{episode.show.title}, {example.name} ",
            tag("span.gs-badge", example.label) if example.label else None,
        ),
        tag("h2", f"{episode.describe(episode.log[at - 1])}. What would you do?"),
        lesson.choice_bars(episode, move.before),
        tag("p.gs-note", lesson.measure(episode)),
        _link("See this game live", episode.show.name, there, primary=True),
    )


def _link(label: str, page: str, params: Mapping[str, str], primary: bool = False) -> Markup:
    style = "a.gs-button" + classes(primary=primary)
    return tag(style, label, href=href(page, params), data_go=True)


def _show_card(show: Show, utility: Utility) -> Markup:
    name, own = show.name, write_utility(utility, taken=show.rule_names)
    art = tag("span.gs-art", show.art or show.title[:1], aria_hidden="true")
    learn = {"show": name, **own}
    practise = (
        _link("Practice", "learn", learn | {"part": show.practice_part})
        if show.practice_part
        else _link("Practice", name, practice.start(show) | own)
    )
    return tag(
        "div.gs-card",
        tag("div.gs-card-head", art, tag("h3", show.title)),
        tag("p.gs-lead", show.line or "Tap what happens, and see the best choice."),
        tag(
            "div.gs-row",
            _link("Follow live", name, own, primary=True),
            _link("Learn", "learn", learn),
            practise,
        ),
    )


VIEW = View("Home", _draw)
