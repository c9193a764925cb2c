"""The rest of the paper, one part at a time."""

from pages.shows.lucky13.models import modes, monte_carlo, population, priors, sensitivity
from pages.widgets import text
from pages.widgets.page import Page, View
from pages.widgets.parts import draw_parts, settings

_PARTS = {
    "simulation": monte_carlo.PART,
    "average": population.PART,
    "priors": priors.PART,
    "modes": modes.PART,
    "off": sensitivity.PART,
}


def _draw(page: Page) -> str:
    text.heading("Models of a contestant", level=1)
    line = draw_parts(page, _PARTS)
    settings(page)
    text.note("After Berger and Conus, “The Optimal Strategy for Playing Lucky 13”.")
    return line


VIEW = View("Models", _draw, parts=_PARTS)
