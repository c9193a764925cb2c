"""A viewer's own picks, as their browser keeps them for a profile."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from gameshow_core.model.rules import Rules
from gameshow_core.model.utility import Money
from gameshow_core.play.along import Decision
from gameshow_core.play.episode import Episode


class Pick(NamedTuple):
    link: str  # to the game as it stood, whatever the viewer's attitude was
    event: str

    @classmethod
    def of(cls, episode: Episode, event: str, decision: Decision | None = None) -> "Pick":
        """At a decision of the game, or else at the one that its log ends on."""
        log = episode.log
        if decision:
            log = (*log[: decision.at], *filter(None, [decision.on]))
        bare = replace(episode, utility=Money(), log=log, view="live", at=None, title="")
        return cls(replace(bare, currency=episode.show.currency_for(episode.rules)).link, event)


def kind_of(rules: Rules[Any], event: str) -> str:
    """ "Refusing the offer". Options that differ only in a number are of one kind."""
    return re.sub(r"\s*[0-9][0-9.,]*", "", rules.decision(event))
