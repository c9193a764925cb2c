"""Choosing the contestant that a chart or a model looks at."""

from dataclasses import replace

from gameshow_core.episode import Episode
from gameshow_core.lucky13.ratings import MIXES, Mix, read_mix
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.params import joined
from pages.widgets import fields
from pages.widgets.page import Page

_MIXES = {joined(mix): f"{mix.sure} Sure, {mix.unsure} Unsure, {mix.guess} Guess" for mix in MIXES}


def rules_of(episode: Episode) -> Lucky13:
    """The show's own rules, where the link carries another show's game."""
    return episode.rules if isinstance(episode.rules, Lucky13) else Lucky13()


def current_mix(page: Page) -> Mix | None:
    rules = rules_of(page.episode)
    return rules.mix if rules.ratings else None


def choose_contestant(page: Page, example: Mix, own_first: bool = True) -> Lucky13:
    """The link's `mix`; otherwise the game being followed; otherwise the paper's example."""
    rules = rules_of(page.episode)
    options, chosen = _MIXES, page.params.text("mix")
    if rules.ratings and own_first:
        options = {"": "The game being followed", **options}
    if chosen or "" not in options:
        mix = read_mix(page.params, example)
        rules, chosen = replace(rules, ratings=mix.ratings), joined(mix)
    fields.select("Contestant", "mix", chosen, options)
    return rules
