"""The fields for a pub's own rules."""

from typing import cast

from gameshow_core.higher_lower.rules import HigherLower
from gameshow_core.model.parameters import Amount
from gameshow_core.play.episode import Episode
from pages.widgets import fields, text
from pages.widgets.page import Page

TOP_UP = Amount("top_up", 25, "Added each week", step=5)
ALL_ALIKE = (
    "With a single prize, every attitude to risk plays alike: whatever makes winning likeliest "
    "is best for everyone."
)


def rules_of(episode: Episode) -> HigherLower:
    return cast(HigherLower, episode.rules)


def rule_fields(page: Page) -> None:
    fields.rule_fields(page)
    text.note(ALL_ALIKE)
