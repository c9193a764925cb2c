"""A viewer's own picks, as their browser keeps them for a profile."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from gameshow_core.model.rules import Rules
from gameshow_core.play.along import Decision
from gameshow_core.play.episode import Episode


class Pick(NamedTuple):
    link: str  # to the game as it stood, whatever the viewer's attitude was
    event: str

    @classmethod
    def of(cls, episode: Episode, event: str, decision: Decision | None = None) -> "Pick":
        """At a decision of the game, or else at the one that its log ends on."""
        show, rules, log, seat = episode.show, episode.rules, episode.log, episode.seat
        if decision:
            log, seat = (*log[: decision.at], *filter(None, [decision.on])), decision.choice.by
        bare = Episode(show, rules, show.utility, log, show.currency_for(rules), seat=seat)
        return cls(replace(bare, practice=episode.practice).link, event)


def kind_of(rules: Rules[Any], event: str) -> str:
    """ "Refusing the offer". Options that differ only in a number are of one kind."""
    return re.sub(r"\s*[0-9][0-9.,]*", "", rules.decision(event))
