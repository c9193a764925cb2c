"""The rest of the paper, one part at a time."""

from pages.shows.lucky13.learn.paper import CREDIT
from pages.shows.lucky13.models import modes, monte_carlo, population, priors, sensitivity
from pages.widgets import fields, text
from pages.widgets.markup import tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.parts import draw_parts, settings

_PARTS = {
    "simulation": monte_carlo.PART,
    "average": population.PART,
    "priors": priors.PART,
    "modes": modes.PART,
    "off": sensitivity.PART,
}


def _draw(page: Page) -> str:
    text.heading("How many will they get right?", level=1)
    line = draw_parts(page, _PARTS)
    settings(
        page, fields.rule_fields, attitudes=page[part_of(_PARTS)] not in ("simulation", "modes")
    )
    text.show(tag("p.gs-note", *CREDIT))
    return line


VIEW = View("Models", _draw, parts=_PARTS)
