"""A replay in words."""

from gameshow_core.model.payouts import Gamble
from gameshow_core.model.ties import tied
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement
from gameshow_core.play.replay import Moment, Replay
from gameshow_core.text.rounding import unsigned
from gameshow_core.text.words import percent, worth


def story(game: Replay) -> str:
    """One sentence: "The bet cost $950; luck added $56,334"."""
    episode = game.episode
    if len(game.moments) == 1:
        return "Nothing has happened yet."
    cost, luck, rivals = map(unsigned, game.totals())
    costly = [judgement for judgement in game.judgements if judgement.cost]
    if len(costly) == 1:
        skill = f"{episode.rules.decision(costly[0].chosen.event)} cost {cost}"
    elif costly:
        skill = f"{len(costly)} decisions cost {cost}"
    elif game.judgements:
        skill = "No decision cost anything"
    else:
        skill = "No decision yet" if game.payout is None else "There was nothing to decide"
    opening, parts = game.moments[0].worth.value, [skill, "luck changed nothing"]
    if not tied(opening + game.luck, opening):
        parts[1] = f"luck {'added' if game.luck > 0 else 'took'} {luck}"
    if not tied(opening + game.rivals, opening):
        parts.append(f"rivals {'gave' if game.rivals > 0 else 'took'} {rivals}")
    return f"{'; '.join(parts)}."


def why(episode: Episode, judgement: Judgement) -> str:
    """The reason for a grade, with the better option where there was one."""
    chosen, best, episode = judgement.chosen, judgement.best, episode.judging(judgement.by)
    is_chance = episode.utility.is_chance
    if chosen.best:
        return f"The best option, {worth(episode.value(chosen.value), is_chance)}."
    better = f"Better: {episode.describe(best.event)}"
    if not judgement.cost:
        return (
            f"{better}, as good for this goal and paying {episode.money(best.expected)} "
            f"on average against {episode.money(chosen.expected)}."
        )
    worths = episode.compared(best.value, chosen.value)
    reason = f"{better}, {worth(worths.one, is_chance)} against {worths.other}"
    if is_chance or tied(best.win_probability, chosen.win_probability):
        return f"{reason}."
    chances = f"{percent(best.win_probability)} against {percent(chosen.win_probability)}"
    if best.win_probability > chosen.win_probability:
        return f"{reason}. It also wins more often: {chances}."
    return f"{reason}. It wins less often ({chances}) but pays more when it does."


def placing(episode: Episode, ending: Gamble, result: float) -> str:
    """Where a result fell among the payouts that best play leads to."""
    if episode.show.for_the_win:
        name, chance = episode.rules.seat_name(episode.seat), percent(ending.expected)
        return f"{name} {fate(result)}. With best play, that seat wins {chance} of such games."
    less = float(ending.chances[ending.payouts < result].sum())
    more = float(ending.chances[ending.payouts > result].sum())
    return (
        f"The game paid {episode.amount(result)}. With best play, {percent(less)} of games "
        f"would pay less and {percent(more)} would pay more."
    )


def fate(payout: float) -> str:
    """Of a seat that played for the win."""
    return "won" if payout == 1 else "tied" if payout else "lost"


def named(episode: Episode, moment: Moment) -> str:
    """A moment in a list of them."""
    return episode.said_of(moment.by, episode.describe(moment.event)) if moment.event else "Start"


def heading(episode: Episode) -> str:
    """The show's title, saying so if the game is simulated or an example."""
    title = episode.show.title + " (practice: a simulated game)" * (episode.practice is not None)
    title += " (a what-if)" * episode.is_what_if
    title = f"{episode.title}: {title}" if episode.title else title
    if example := episode.example:
        title += f" ({', '.join(filter(None, (example.name, example.label)))})"
    return title
