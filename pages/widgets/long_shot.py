"""What someone who loves a long shot picks at the decision in hand, and what that costs."""

from gameshow_core.model.payouts import Gamble
from gameshow_core.model.risk import described
from gameshow_core.model.weighting import GAMMA, SOURCE, TITLE, Lure, lures, weight
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement
from gameshow_core.play.moves import play
from gameshow_core.text.words import percent
from pages.widgets import text
from pages.widgets.markup import tag

MEANING = "Small chances loom large, and near certainties feel less sure than they are."


def card(episode: Episode) -> None:
    """It gives the advice away. With no decision in hand, there is none."""
    if said := words(episode):
        title, about = tag("h3", TITLE), tag("p.gs-note", f"{MEANING} {SOURCE}")
        text.show(tag("section.gs-card", title, tag("p", said), about))


def words(episode: Episode, gamma: float = GAMMA.default) -> str:
    _, state, problem = play(episode.rules, episode.shown)
    solver = episode.solver()
    if problem or episode.show.for_the_win or len(options := solver.options(state)) < 2:
        return ""
    found = lures(solver, state, gamma)
    pick, best = found[0], next(each for each in found if each.option == options[0])
    theirs, ours = (episode.describe(each.option.event) for each in (pick, best))
    if pick.option.best:
        return f"Such a person also picks “{theirs}” here, so it costs them nothing."
    cost = Judgement(pick.option, best.option).cost
    lost = episode.money(best.option.expected - pick.option.expected) + " on average"
    return (
        f"Such a person picks “{theirs}” here, not “{ours}”. {_feeling(episode, pick, best, gamma)}"
        f"For your attitude, “{described(episode.utility, episode.sign)}”, that gives up "
        f"{episode.gap(cost) if cost else lost}."
    )


def _feeling(episode: Episode, pick: Lure, best: Lure, gamma: float) -> str:
    """Their pick's chance of doing better is overrated, or else the other's is underrated."""
    for lure, rival, is_overrated in ((pick, best, True), (best, pick, False)):
        least, chance = _beating(lure.ending, rival.option.expected)
        felt = float(weight(chance, gamma))
        if 0 < chance < 1 and (felt > chance) == is_overrated:
            more = " or more" * (least < float(lure.ending.payouts[-1]))
            return (
                f"The {percent(chance)} chance of {episode.money(least)}{more} feels like "
                f"{'only ' * (not is_overrated)}{percent(felt)}. "
            )
    return ""


def _beating(ending: Gamble, amount: float) -> tuple[float, float]:
    """The least payout above the amount, and the chance of at least that."""
    above = ending.payouts > amount
    least = ending.payouts[above].min(initial=ending.payouts[-1])
    return float(least), min(float(ending.chances[above].sum()), 1.0)
