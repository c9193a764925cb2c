"""What will they do? The forecast beside the advice."""

from markupsafe import Markup

from gameshow_core.deal.forecast.fitted import SHIPPED, WHOSE
from gameshow_core.deal.forecast.terms import standing_call
from gameshow_core.play.replay import Replay
from gameshow_core.text.words import percent
from pages.shows.deal.house_rules import rules_of
from pages.widgets.markup import tag
from pages.widgets.page import Page

_METHOD = (
    "A logistic regression on real games recorded by dond.co.uk. Season shows how well it does."
)


def line(page: Page, game: Replay) -> Markup:
    """Nothing where the viewer is to choose first: it would lead them as the advice would."""
    if page.is_asked_first or game.problem or page.viewer.correcting or not game.options:
        return Markup()
    if not (call := standing_call(rules_of(game.episode), game.episode.shown)):
        return Markup()
    forecast = SHIPPED.at(call)
    if not forecast.has_footing:
        none = "No forecast: none of the real contestants had an offer like this one."
        return tag("div.gs-forecast", tag("small", none))
    chance = forecast.chance
    return tag(
        "div.gs-forecast",
        tag("p", tag("b", "What will they do?"), tag("b", f"{percent(chance, 0)} deal")),
        tag("p", forecast.why, " ", tag("small", f"Going by {WHOSE}.")),
        style=f"--share:{chance:.0%}",
        title=_METHOD,
    )
