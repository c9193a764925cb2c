"""Choosing the contestant that a chart or a model looks at."""

from dataclasses import replace
from typing import cast

from markupsafe import Markup

from gameshow_core.lucky13.cribs import USUAL
from gameshow_core.lucky13.examples import BY_LETTER
from gameshow_core.lucky13.ratings import MIXES, NAMES, QUESTIONS, Mix, MixParameter
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.play.episode import Episode
from gameshow_core.text.numbers import joined
from pages.widgets import fields
from pages.widgets.actions import Action, change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page

MIX = MixParameter("mix", MIXES[0], "Contestant").optional()


def rules_of(episode: Episode) -> Lucky13:
    return cast(Lucky13, episode.rules)


def current_mix(page: Page) -> Mix | None:
    rules = rules_of(page.episode)
    return rules.mix if rules.ratings else None


def contestant(page: Page, example: Mix) -> Lucky13:
    """The link's `mix`; otherwise the game being followed; otherwise the paper's example."""
    rules = rules_of(page.episode)
    mix = page[MIX] or (None if rules.ratings else example)
    return replace(rules, ratings=mix.ratings) if mix else rules


def choose_contestant(page: Page, example: Mix, *beside: Markup) -> Lucky13:
    """By their counts of Sure and Unsure; the rest are guesses."""
    rules = contestant(page, example)
    sure, unsure = (rules.ratings.count(letter) for letter in "SU")

    options = _counts(MIX.name, sure, unsure)
    notes = {
        "S": "From the game being followed." * (rules is page.episode.rules),
        "U": f"That leaves {rules.mix.guess} to guess." if rules.mix else "Others are percents.",
    }
    counts = (
        fields.select(f"{NAMES[letter]} answers", str(count), options[letter], notes[letter])
        for letter, count in zip("SU", (sure, unsure), strict=True)
    )
    back = button("gs-button", change(mix=None), "The game being followed")
    is_away = page[MIX] and rules_of(page.episode).ratings
    fields.show("contestant", _presets(rules), *counts, *beside, back if is_away else None)
    return rules


def _counts(name: str, sure: int, unsure: int) -> dict[str, dict[str, Action]]:
    """By letter, each count that it could have in that parameter."""

    def mix(sure: int, unsure: int) -> Action:
        return change({name: joined((sure, unsure, QUESTIONS - sure - unsure))})

    return {
        "S": {str(n): mix(n, min(unsure, QUESTIONS - n)) for n in range(QUESTIONS + 1)},
        "U": {str(n): mix(sure, n) for n in range(QUESTIONS + 1 - sure)},
    }


def usual_mix(page: Page) -> Markup:
    """Whom the cribs are for."""
    label, ordinary = "Your usual Sure answers", "Like most players"
    sure, unsure, guess = page[USUAL] or (0, 0, 0)
    options = _counts(USUAL.name, sure, unsure)
    sures = {ordinary: change({USUAL.name: None}), **options["S"]}
    if not page[USUAL]:
        return fields.select(label, ordinary, sures)
    unsures = fields.select(
        "And Unsure", str(unsure), options["U"], f"That leaves {guess} to guess."
    )
    return fields.select(label, str(sure), sures) + unsures


def whose(rules: Lucky13) -> str:
    """For a chart's caption, as its download leaves the fields behind."""
    if not (mix := rules.mix):
        return f"For answers rated {', '.join(rules.ratings)}."
    return f"For {mix.words}."


def unused(rules: Lucky13) -> list[str]:
    """The rules that play no part for this contestant."""
    return ["unsure"] * ("U" not in rules.ratings)


def _presets(rules: Lucky13) -> Markup:
    keys = (
        button(
            "gs-tab",
            change(mix=joined(mix)),
            letter,
            aria_label=f"Contestant {letter}: {mix}",
            aria_pressed=str(mix == rules.mix).lower(),
        )
        for letter, mix in BY_LETTER.items()
    )
    return tag(
        "div.gs-field.gs-presets",
        tag("span.gs-label", "The paper’s contestants"),
        tag("div.gs-tabs", *keys),
    )
