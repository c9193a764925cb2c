"""What the views of a whole game share: parts, folded settings, findings and simulations."""

from collections.abc import Callable, Collection, Mapping, Sequence

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.model.parameters import Amount, Whole
from gameshow_core.model.utility import Crra, Utility, wealth_in, write_utility
from gameshow_core.shows import SHOWS
from gameshow_core.text.words import count
from pages.widgets import attitude, fields, text
from pages.widgets.markup import tabs, tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.site import href

_RUNS = Whole("runs", 1, "Games", low=1, high=limits.SIMULATION_RUNS, step=10_000).optional()
_SEED = Whole("seed", 1, "Seed", "The same seed gives the same games.", high=limits.SEED)
SIMULATION = (_RUNS, _SEED)
SAVINGS = Amount(
    "savings", 1, "Wealth", "What caution weighs the prizes against.", low=1, step=10_000
).optional()


def draw_parts(page: Page, parts: Mapping[str, View]) -> str:
    part = part_of(parts)
    text.show(tabs(part.label, part.name, part.options, page[part]))
    return parts[page[part]].draw(page)


def show_tabs(page: Page, kept: Mapping[str, str]) -> Markup:
    """The same page about another show. Each is a link to no game, so it changes none."""
    episode = page.episode
    links = (
        tag("span", show.title, aria_current="true")
        if show is episode.show
        else tag(
            "a",
            show.title,
            href=href(
                page.name,
                {"show": name, **write_utility(episode.utility, taken=show.rule_names), **kept},
            ),
            data_go=True,
        )
        for name, show in SHOWS.items()
    )
    return tag("nav.gs-shows", *links, aria_label="Shows")


def settings(page: Page, rule_fields: Callable[[Page], None], attitudes: bool = True) -> None:
    """The attitude and the rules, folded away. `rule_fields` is the form of the live view."""
    if attitudes:
        attitude.drawer(page)
    with fields.drawer("Rules", "rules") as is_open:
        if is_open:
            rule_fields(page)


def study(
    title: str,
    heading: str,
    parts: Mapping[str, View],
    rule_fields: Callable[[Page], None],
    *,
    alike: Collection[str] = (),
    note: Callable[[Page], Sequence[str]] | None = None,
) -> View:
    """A show's view of the whole game. `alike` are the parts that no attitude to risk changes."""

    def draw(page: Page) -> str:
        text.heading(heading, level=1)
        line = draw_parts(page, parts)
        settings(page, rule_fields, attitudes=page[part_of(parts)] not in alike)
        if note:
            text.show(tag("p.gs-note", *note(page)))
        return line

    return View(title, draw, parts=parts)


def simulation(page: Page, usual_runs: int) -> tuple[int, int]:
    """The number of games and the seed, with their fields folded away."""
    runs = page[_RUNS] or usual_runs
    with fields.drawer(f"Simulating {count(runs, 'game')}", "simulation") as is_open:
        if is_open:
            boxes = fields.declared(page, _RUNS, runs), fields.declared(page, _SEED)
            fields.show("simulation", *boxes)
    return runs, page[_SEED]


def agreement(runs: int, held: Sequence[bool]) -> str:
    """How a simulation fared, from whether each of its intervals holds the exact value."""
    return (
        f"After {count(runs, 'simulated game')}, {sum(held)} of {len(held)} results are within "
        f"their margin of error of the exact answer. By luck alone, about 1 in 20 misses."
    )


def wealth_of(page: Page, usual: float = Crra.wealth) -> float:
    return page[SAVINGS] or wealth_in(page.episode.utility, usual)


def at_its_wealth(name: str, utility: Utility, wealth: float) -> str:
    """A compared attitude keeps its own wealth, which must show where the page's differs."""
    if not isinstance(utility, Crra) or utility.wealth == wealth or "wealth" in name:
        return name
    return f"{name}, wealth {utility.wealth:,.0f}"
