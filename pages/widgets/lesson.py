"""How a show works: a few illustrated steps, a game to step through, and the source."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from gameshow_core.model.show import Example
from gameshow_core.model.utility import Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.examples import examples_for
from gameshow_core.shows import read_link
from pages.widgets import text
from pages.widgets.markup import classes, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import settings
from pages.widgets.site import href

_OPTIONS = 4  # drawn, of a long list


class Step(NamedTuple):
    title: str
    words: str
    picture: Markup
    caption: str = ""


class Bar(NamedTuple):
    name: str
    size: float  # in any unit
    words: str
    lit: bool = False


class Lesson(NamedTuple):
    steps: Sequence[Step]
    moral: str  # also the page's line for sharing
    source: Sequence[str] = ()


def part(
    teach: Callable[[Episode], Lesson], rule_fields: Callable[[Page], None], attitudes: bool = True
) -> View:
    """Of the learn page."""

    def draw(page: Page) -> str:
        taught = teach(page.episode)
        _show(page.episode, *taught)
        settings(page, rule_fields, attitudes)
        return taught.moral

    return View("How it works", draw)


def _show(episode: Episode, steps: Sequence[Step], moral: str, source: Sequence[str]) -> None:
    cards = (
        tag(
            "section.gs-card.gs-step",
            tag("h2", tag("span.gs-art", number), step.title),
            tag("p", step.words),
            step.picture,
            tag("p.gs-note", step.caption) if step.caption else None,
        )
        for number, step in enumerate(steps, 1)
    )
    text.show(tag("div.gs-cards.gs-lesson", *cards))
    text.finding(moral)
    games = (example_row(example, episode.utility) for example in examples_for(episode))
    text.show(tag("h2", "See it played"), tag("div.gs-cards", *games))
    if source:
        text.show(tag("p.gs-note", *source))


def cited(title: str, address: str) -> Markup:
    return tag("a.gs-cited", title, href=f"https://{address}", target="_blank", rel="noopener")


def titled(example: Example) -> str:
    """Its name, standing alone."""
    return example.name[:1].upper() + example.name[1:]


def example_row(example: Example, utility: Utility, prefix: str = "") -> Markup:
    episode = replace(read_link(example.link), utility=utility, at=None).plainly()
    page, sealed = episode.show.name, episode.sealed_params()
    ways = {"Step through": sealed, "Play along": sealed | {"along": "1"}, "Open": episode.params()}
    if episode.practice is not None:
        del ways["Play along"]  # practice already asks for each choice
    elif not episode.log:  # a position
        del ways["Step through"]
    label = tag("span.gs-badge", example.label) if example.label else None
    links = (
        tag(
            "a.gs-button" + classes(primary=game is sealed),
            words,
            href=href(page, game),
            data_go=True,
            aria_label=f"{words} {example.name}",
        )
        for words, game in ways.items()
    )
    return tag(
        "div.gs-card.gs-example",
        tag("h3", prefix + example.name if prefix else titled(example), " ", label),
        tag("p.gs-note", example.line),
        tag("div.gs-row", *links),
    )


def bars(rows: Iterable[Bar]) -> Markup:
    """A picture that needs no axis: each bar has its name and its figure."""
    rows = list(rows)
    longest = max((row.size for row in rows), default=0) or 1
    drawn = (
        tag(
            "div" + classes(lit=row.lit),
            tag("span", row.name),
            tag("i", style=f"--share:{max(row.size, 0) / longest:.1%}"),
            tag("b", row.words),
        )
        for row in rows
    )
    return tag("div.gs-bars", *drawn)


def choice_bars(episode: Episode, state: Any) -> Markup:
    """Each option's value, best first."""
    return bars(
        Bar(episode.describe(option.event), option.value, episode.value(option.value), option.best)
        for option in episode.solver().options(state)[:_OPTIONS]
    )


def measure(episode: Episode) -> str:
    """What the figures of `choice_bars` are."""
    if episode.utility.is_chance:
        return "The figures are the chance of reaching your goal."
    if episode.utility.name == "money":
        return "The figures are what each choice wins on average."
    return "The figures are the sure amount that each choice is worth to you."
