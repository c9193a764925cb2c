"""Names of release 1.0 that nothing here uses any more."""

from contextlib import AbstractContextManager
from typing import cast

from gameshow_core.compute.progress import Progress
from gameshow_core.lucky13 import Lucky13
from gameshow_core.lucky13.analyses import corrections, reveals
from gameshow_core.play.replay import Replay


def part(done: int, parts: int, doing: str) -> AbstractContextManager[None]:
    return Progress(parts, doing, done).part()


def results(game: Replay) -> dict[int, bool]:
    log = game.episode.shown
    revealed = reveals.positions(cast(Lucky13, game.episode.rules), log)
    return {question: log[at - 1][0].lower() == "y" for question, at in revealed.items()}


def joined_late(bet: int, right: int, wrong: int, sure: int, unsure: int) -> dict[str, str]:
    ratings, log = corrections.joined_late(bet, right, wrong, sure, unsure)
    return {"q": "".join(ratings), "log": "-".join(log)}
