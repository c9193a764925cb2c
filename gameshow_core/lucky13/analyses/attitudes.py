"""How one contestant's best bet depends on their attitude to risk."""

from collections.abc import Sequence

from gameshow_core.compute.memory import memo
from gameshow_core.compute.spans import Span, spans
from gameshow_core.lucky13.rules import Lucky13, Position
from gameshow_core.lucky13.solver import best_numbers, score_distribution
from gameshow_core.model.risk import RISKS
from gameshow_core.model.solver import Option
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Crra
from gameshow_core.play.replay import Replay


@memo(512)
def bets_by_risk(rules: Lucky13, wealth: float) -> tuple[Span[tuple[int, ...]], ...]:
    """The best numbers, the leading one first, along the whole scale of risk aversion."""
    scores = score_distribution(rules.chances)
    return spans(lambda risk: best_numbers(rules, Crra(risk, wealth), scores), RISKS)


def last_offer(game: Replay) -> Position | None:
    """The position in which a game's latest offer stood."""
    states: list[Position] = [moment.state for moment in game.moments]
    return next((state for state in reversed(states) if state.offer is not None), None)


def efficient(bets: Sequence[Option]) -> list[Option]:
    """The bets that no other matches on both chance of winning and expected winnings, and beats
    on one. The safest comes first."""

    def beats(one: Option, other: Option) -> bool:
        pairs = ((one.expected, other.expected), (one.win_probability, other.win_probability))
        differences = [mine - theirs for mine, theirs in pairs if not tied(mine, theirs)]
        return bool(differences) and min(differences) > 0

    front = [bet for bet in bets if not any(beats(other, bet) for other in bets)]
    return sorted(front, key=lambda bet: bet.expected)
