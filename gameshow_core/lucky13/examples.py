"""The paper's two case studies. It fixes only part of each reveal order; the rest is filled in."""

from dataclasses import dataclass

from gameshow_core.lucky13 import SHOW
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode


@dataclass(frozen=True)
class Example:
    name: str
    mix: Mix
    log: str
    known: str  # the part of the order that the paper gives
    known_reveals: int  # how many, from the first, have a rating and result that the paper gives

    @property
    def episode(self) -> Episode:
        log = tuple(self.log.split("-"))
        return Episode(SHOW, Lucky13(self.mix.ratings), Money(), log, SHOW.currency)

    @property
    def link(self) -> str:
        return self.episode.link


CONTESTANT_B = Example(
    "Contestant B",
    Mix(3, 8, 2),
    "bet11-yS-yU-yS-yU-yU-yG-yS-yU-yU-offer40000-refuse-yU-yG-nU-nU",
    "The paper gives a Sure answer first, nine right before the offer, then an Unsure and a "
    "Guess right in some order, and two Unsure wrong.",
    known_reveals=13,
)
CONTESTANT_C = Example(
    "Contestant C",
    Mix(1, 7, 5),
    "bet9-yU-yU-yG-yU-offer5000-refuse-yS-yU-nG-yU-yG-nU-yG-nG-yU",
    "The paper gives three Unsure and a Guess right before the offer, and six of the last nine "
    "right, but not which or in what order.",
    known_reveals=4,
)
EXAMPLES = (CONTESTANT_B, CONTESTANT_C)

# The paper's made-up contestants, and the size of its simulations.
CONTESTANT_Z = Mix(10, 2, 1)
FIGURE_7 = Mix(9, 2, 2)
PAPER_RUNS = 10_000


def example_of(episode: Episode) -> Example | None:
    """The case study that an episode is, so that its label goes wherever its link does."""
    rules, log = episode.rules, "-".join(episode.log)
    for example in EXAMPLES:
        if isinstance(rules, Lucky13) and (rules.mix, log) == (example.mix, example.log):
            return example
    return None
