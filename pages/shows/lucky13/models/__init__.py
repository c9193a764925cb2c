"""The rest of the paper, one part at a time."""

from pages.shows.lucky13.contestant import rules_of
from pages.shows.lucky13.models import modes, monte_carlo, population, priors, sensitivity
from pages.shows.lucky13.live.panels import rule_fields
from pages.widgets.parts import draw_parts, settings
from pages.widgets import text
from pages.widgets.page import Page


def draw(page: Page) -> None:
    text.heading("Models of a contestant", level=1)
    draw_parts(
        page,
        {
            "simulation": ("Monte Carlo", monte_carlo.draw),
            "average": ("The average player", population.draw),
            "priors": ("Unsure as a prior", priors.draw),
            "modes": ("The likeliest score", modes.draw),
            "off": ("If the ratings are off", sensitivity.draw),
        },
    )
    settings(page, lambda: rule_fields(rules_of(page.episode)))
    text.note("After Berger and Conus, “The Optimal Strategy for Playing Lucky 13”.")
