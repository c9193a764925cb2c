"""Where a viewer's picks give up most: by show, kind of decision and the way that they lean."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, log

from gameshow_core.model.risk import GRID
from gameshow_core.model.rules import amounts_of
from gameshow_core.model.show import Show
from gameshow_core.model.solver import Option
from gameshow_core.model.ties import no_worse, tied
from gameshow_core.play.grading import BEST
from gameshow_core.play.picks import kind_of
from gameshow_core.profile.placing import Placed
from gameshow_core.profile.weighing import Weighed

BOLD, TIMID, ODDS = "Too bold", "Too timid", "Misread the odds"
_ALIKE = 0.8  # of the riskier option's swing, from which the other is about as risky


@dataclass(frozen=True)
class Leak:
    show: Show
    currency: str
    kind: str  # what they picked: "Refusing the offer"
    lean: str
    times: int
    cost: float  # in all, in the attitude's terms
    share: float  # of the best option's value, on average


def leaks(picks: Sequence[Weighed]) -> list[Leak]:
    """By shares, which add up across shows as amounts do not. A toss-up is no leak."""
    groups = defaultdict(list)
    for each in picks:
        if each.judged.grade not in (BEST, "toss-up"):
            episode = each.pick.episode
            kind = kind_of(episode.rules, each.pick.event)
            groups[episode.show, episode.currency, kind, lean(each)].append(each.judged)
    found = (
        Leak(
            *group,
            times=len(judged),
            cost=fsum(each.cost for each in judged),
            share=fsum(each.share for each in judged) / len(judged),
        )
        for group, judged in groups.items()
    )
    return sorted(found, key=lambda leak: -leak.times * leak.share)


def lean(pick: Weighed) -> str:
    """Whether the option picked was riskier than the best, safer, or only worse."""
    chosen, best = pick.judged.chosen, pick.judged.best
    if pick.pick.episode.show.for_the_win:
        return _lean_for_the_win(pick.pick, best.event)
    are_gambles = max(chosen.win_probability, best.win_probability) < 1
    if not chosen.expected or (are_gambles and tied(_prize(chosen), _prize(best))):
        return ODDS
    ours, theirs = _swing(pick, chosen), _swing(pick, best)
    if min(ours, theirs) >= _ALIKE * max(ours, theirs):
        return ODDS
    if ours > theirs:
        return BOLD
    return TIMID if no_worse(chosen.win_probability, best.win_probability) else ODDS


def _lean_for_the_win(pick: Placed, best: str) -> str:
    """With one prize, no option is riskier in money. A larger stake, or going again, is bolder."""
    if amounts := amounts_of(pick.choice):
        ours, theirs = (amounts.amount(event) or 0 for event in (pick.event, best))
    elif pick.episode.show.drawn_by:  # a built-in show lists standing pat first
        ours, theirs = map(pick.choice.options.index, (pick.event, best))
    else:
        return ODDS
    return BOLD if ours > theirs else TIMID


def _prize(option: Option) -> float:
    """What it pays when it does."""
    return option.expected / option.win_probability


def _swing(pick: Weighed, option: Option) -> float:
    """How much more it is worth to the boldest than to the most cautious: 0 for a sure thing."""
    boldest, wariest = pick.values[[0, len(GRID) - 1], pick.events.index(option.event)]
    return max(log(boldest / wariest), 0.0)
