"""Practice: the app plays chance, from the link's seed."""

from gameshow_core.episode import Episode
from gameshow_core.game import Chance
from gameshow_core.simulate import deal


def next_deal(episode: Episode) -> str | None:
    """What chance does after a legal log, or None where it is not chance's turn."""
    rules, state, dealt = episode.rules, episode.rules.start(), 0
    for event in episode.shown:
        if implied := rules.implied(state, event):
            state = rules.apply(state, implied)
        dealt += isinstance(rules.turn(state), Chance)
        state = rules.apply(state, event)
    turn = rules.turn(state)
    return deal(turn, episode.practice or 0, dealt) if isinstance(turn, Chance) else None
