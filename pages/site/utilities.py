"""The utilities page: two to four attitudes to risk, compared by eye in each show's own parts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gameshow_core.model.show import Show
from gameshow_core.shows import SHOWS
from pages.shows import views_of
from pages.widgets import attitude, text
from pages.widgets.compared import COMPARED, pickers
from pages.widgets.page import Page, View
from pages.widgets.parts import draw_parts


def view() -> View:
    return View("Utilities", _draw, (COMPARED,), _parts())


def _parts() -> dict[str, View]:
    parts = {
        name: replace(part, draw=partial(_about, show, part.draw))
        for show in SHOWS.values()
        for name, part in views_of(show).compared.items()
    }
    return parts | {"own": View("Find your own", _own)}


def _about(show: Show, draw: Callable[[Page], str], page: Page) -> str:
    return draw(page.about(show))


def _own(page: Page) -> str:
    attitude.panel(page)
    return ""


def _draw(page: Page) -> str:
    text.heading(
        "What does an attitude to risk change?",
        "A utility function says what each prize is worth to you. Pick a few and compare.",
        level=1,
    )
    pickers(page)
    return draw_parts(page, _parts()) or f"Attitudes to risk compared: {', '.join(page[COMPARED])}."
