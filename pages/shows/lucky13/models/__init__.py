"""The rest of the paper, one part at a time."""

from pages.shows.lucky13.learn.paper import CREDIT
from pages.shows.lucky13.models import modes, monte_carlo, population, priors, sensitivity
from pages.widgets import fields
from pages.widgets.parts import study

_PARTS = {
    "average": population.PART,
    "priors": priors.PART,
    "modes": modes.PART,
    "off": sensitivity.PART,
    "simulation": monte_carlo.PART,
}


VIEW = study(
    "Models",
    "How many will they get right?",
    _PARTS,
    fields.rule_fields,
    note=lambda _page: CREDIT,
)
