"""What the live view says at each point of a game."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import cast

from gameshow_core import limits
from gameshow_core.deal.analyses import flip
from gameshow_core.deal.rules import Position
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.model import risk
from gameshow_core.model.offers import TAKE
from gameshow_core.model.utility import wealth_in
from gameshow_core.play.replay import Replay
from gameshow_core.text.words import at_least, count
from pages.live.scene import OUT_OF_REACH, Verdict, ending, just_cost, margin, worth_words
from pages.shows.deal.house_rules import rules_of

Later = Callable[[], object] | None


def verdict(game: Replay, state: Position) -> tuple[Verdict, Later]:
    """With the work that would let it say more, where that would slow the tap."""
    if game.payout is not None:
        return _ended(game, state), None
    if state.offer is None:
        return _awaiting(game, state) if state.due else _opening(game, state), None
    episode, best = game.episode, game.options[0]
    headline = f"{episode.describe(best.event)}: {margin(episode, game.options)}"
    who, later = _who_should_deal(game, state, state.offer)
    if episode.utility.is_chance and not best.value:
        who = OUT_OF_REACH
    detail = f"{offer_words(game, state, state.offer)}\n{who}"
    return Verdict(headline, detail, "gold" if best.event == TAKE else "good"), later


def offer_words(game: Replay, state: Position, offer: float) -> str:
    """The offer against the mean, and against the banker's habits. It gives no advice."""
    rules, money = rules_of(game.episode), game.episode.amount
    if not state.mean:
        return "Every case left is empty."
    percent = 100 * offer / state.mean
    share = f"{money(offer)} is {percent:,.0f}% of the average"
    usual = rules.calls.get(len(state.left))
    if usual is None:
        return f"{share}, in mid-round."
    lean = sum((percent > each) - (percent < each) for each in usual) / len(usual)
    size = "low" if lean < -0.5 else "generous" if lean > 0.5 else "typical"
    span = "–".join(dict.fromkeys(f"{each:g}" for each in (min(usual), max(usual))))
    return f"{share}: {size} (usually {span}%)."


def _who_should_deal(game: Replay, state: Position, offer: float) -> tuple[str, Later]:
    wealth = wealth_in(game.episode.utility)
    question = (rules_of(game.episode).board.narrowed(state.left), offer, wealth)
    if game.episode.practice is not None:  # which shows no verdict
        return "", None
    if not flip.is_at_hand(*question):
        return "Finding who should deal…", partial(flip.taking_from, *question)
    return flip_words(flip.taking_from(*question)), None


def flip_words(least: float) -> str:
    if least == inf:
        return "Even the most cautious should say No Deal."
    if least == limits.RISK[0]:
        return "Even a thrill seeker should deal."
    figure = f"caution {round(least, 2) + 0:g}".replace("-", "−")
    named = [name for caution, name in sorted(risk.NAMED_RISKS.items()) if caution >= least - 1e-5]
    if not named:
        return f"Deal only if you are more than very cautious ({figure})."
    return f"Deal if you are at least as cautious as “{named[0]}” (from {figure})."


def _standing(game: Replay, state: Position) -> str:
    episode = game.episode
    worth = worth_words(episode, game.now.worth.value)
    worth = f"Your goal: {worth}" if episode.utility.is_chance else worth.capitalize()
    return f"{worth}; {_left(game, state)}."


def _left(game: Replay, state: Position) -> str:
    return f"the {len(state.left)} cases left average {game.episode.money(state.mean)}"


def _opening(game: Replay, state: Position) -> Verdict:
    to_open = rules_of(game.episode).to_open(state)
    if len(state.left) == 2:
        headline = "Tap the case they don’t keep"
    elif to_open is None:
        headline = f"{len(state.left) - 1} to open, and no more offers"
    else:
        headline = f"{to_open} to open before the banker calls"
    return Verdict(headline, f"{just_cost(game)}\n{_standing(game, state)}".strip())


def least_offer(solver: DealSolver, state: Position, sign: str) -> str:
    """Rounded up, so that the amount shown is a Deal; but not for an error of rounding."""
    return at_least(round(solver.least_offer(state), 6), sign)


def _awaiting(game: Replay, state: Position) -> Verdict:
    money, offers = game.episode.money, rules_of(game.episode).offers(state)
    least = least_offer(cast(DealSolver, game.solver), state, game.episode.sign)
    usual = " to ".join(dict.fromkeys(map(money, (min(offers), max(offers)))))
    detail = f"Type the offer; expect {usual}.\n{_left(game, state).capitalize()}."
    return Verdict(f"Banker’s call: deal from {least}", f"{just_cost(game)} {detail}".strip())


def _ended(game: Replay, state: Position) -> Verdict:
    money, paid = game.episode.amount, game.episode.amount(game.payout or 0)
    if state.taken is None:
        return ending(game, f"Won {paid}")
    if len(state.left) == 1:
        after = f"Their own case held {money(state.left[0])}."
    elif state.offer is not None:
        after = f"The banker would now have offered {money(state.offer)}."
    else:
        after = f"Tap on for what might have been: {count(len(state.left), 'case')} left."
    ended = ending(game, f"Dealt at {paid}")
    return Verdict(ended.headline, f"{ended.detail}\n{after}".strip(), ended.tone)
