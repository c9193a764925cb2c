"""A view in several parts, of which only the chosen one is computed."""

from collections.abc import Callable, Mapping, Sequence

from gameshow_core.words import count
from pages.widgets import fields, text
from pages.widgets.frame import View
from pages.widgets.markup import tabs
from pages.widgets.page import Page
from pages.widgets.attitude import utility_drawer


def draw_parts(page: Page, parts: Mapping[str, tuple[str, View]]) -> None:
    """`parts` maps each link value to a title and what draws it."""
    chosen = page.params.choice("part", parts, next(iter(parts)))
    text.show(tabs("Parts", "part", {name: title for name, (title, _) in parts.items()}, chosen))
    parts[chosen][1](page)


def settings(page: Page, rule_fields: Callable[[], None]) -> None:
    """The attitude and the rules, folded away."""
    utility_drawer(page)
    with fields.drawer("Rules", "rules") as is_open:
        if is_open:
            rule_fields()


def conclude(page: Page, sentence: str) -> None:
    """A part's finding, which is also its line for sharing."""
    page.summary = sentence
    text.finding(sentence)


def agreement(runs: int, held: Sequence[bool]) -> str:
    """How a simulation fared, from whether each of its intervals holds the exact value."""
    return (
        f"After {count(runs, 'simulated game')}, {sum(held)} of {len(held)} intervals hold the "
        f"exact value. About 19 in 20 should."
    )
