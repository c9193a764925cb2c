"""The paper's two case studies. It fixes only part of each reveal order; the rest is filled in."""

from dataclasses import dataclass

from gameshow_core.episode import Episode
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.rules import Lucky13


@dataclass(frozen=True)
class Example:
    name: str
    mix: Mix
    log: str
    known: str  # the part of the order that the paper gives

    @property
    def link(self) -> str:
        return f"/lucky13?v=1&q={''.join(self.mix.ratings)}&log={self.log}"


CONTESTANT_B = Example(
    "Contestant B",
    Mix(3, 8, 2),
    "bet11-yS-yU-yS-yU-yU-yG-yS-yU-yU-offer40000-refuse-yU-yG-nU-nU",
    "The paper gives a Sure answer first, nine right before the offer, then an Unsure and a "
    "Guess right in some order, and two Unsure wrong.",
)
CONTESTANT_C = Example(
    "Contestant C",
    Mix(1, 7, 5),
    "bet9-yU-yU-yG-yU-offer5000-refuse-yS-yU-nG-yU-yG-nU-yG-nG-yU",
    "The paper gives three Unsure and a Guess right before the offer, and six of the last nine "
    "right, but not which or in what order.",
)
EXAMPLES = (CONTESTANT_B, CONTESTANT_C)


def example_of(episode: Episode) -> Example | None:
    """The case study that an episode is, so that its label goes wherever its link does."""
    rules, log = episode.rules, "-".join(episode.log)
    for example in EXAMPLES:
        if isinstance(rules, Lucky13) and (rules.mix, log) == (example.mix, example.log):
            return example
    return None
