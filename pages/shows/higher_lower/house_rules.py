"""The fields for a pub's own rules."""

from typing import cast

from gameshow_core import limits
from gameshow_core.episode import Episode
from gameshow_core.higher_lower.rules import HigherLower
from gameshow_core.words import CURRENCIES
from pages.widgets import fields, text

ALL_ALIKE = (
    "With a single prize, every attitude to risk plays alike: whatever makes winning likeliest "
    "is best for everyone."
)


def rules_of(episode: Episode) -> HigherLower:
    return cast(HigherLower, episode.rules)


def rule_fields(episode: Episode) -> None:
    rules = rules_of(episode)
    now = rules.settings()

    with fields.row():
        fields.whole("Calls to win", "calls", rules.calls, 1, limits.CALLS)
        fields.number("Jackpot", "jackpot", rules.jackpot, 50)
        fields.select("Currency", "currency", episode.currency, CURRENCIES)
        fields.select("Aces", "aces", now["aces"], {"low": "Low", "high": "High"})
        fields.select("A pair", "pairs", now["pairs"], {"lose": "Loses", "win": "Wins"})
        fields.select("First card", "swap", now["swap"], {"yes": "May swap", "no": "No swap"})
        fields.whole("Ranks", "ranks", rules.ranks, 2, limits.RANKS)
        fields.whole("Suits (8 is two decks)", "suits", rules.suits, 1, limits.SUITS)
    text.note(ALL_ALIKE)
