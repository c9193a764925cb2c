"""Random games, as the links that a viewer's taps would make."""

import random
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

from gameshow_core.model.rules import Chance, Choice
from gameshow_core.play.episode import Episode
from gameshow_core.play.practice import deal
from gameshow_core.play.replay import Replay
from gameshow_core.shows import SHOWS, read_link

TWELVE_CALLS = [
    f"/higher_lower?calls=12&{rules}&log=7"
    for rules in ("suits=4", "suits=8", "suits=4&pairs=win", "suits=8&pairs=win", "suits=6")
]


def after(game: Replay, event: str) -> Replay:
    return game.on_to(replace(game.episode, log=(*game.episode.log, event)))


def taps(link: str, chance: random.Random) -> Iterator[str]:
    """The link after each event of one game, every choice made at random."""
    return (episode.link for episode in _played(link, chance))


def finished(link: str, chance: random.Random) -> str:
    """The last of `taps`."""
    return list(_played(link, chance))[-1].link


def _played(link: str, chance: random.Random) -> Iterator[Episode]:
    episode = read_link(link)
    rules, state = episode.rules, episode.rules.start()
    while isinstance(turn := rules.turn(state), Choice | Chance):
        if isinstance(turn, Choice):
            event = chance.choice(turn.options)
        else:
            event = deal(turn, chance.getrandbits(32), 0)
        state, episode = rules.apply(state, event), replace(episode, log=(*episode.log, event))
        yield episode


def opening(show: str, chance: random.Random) -> str:
    """A game of one's own: its own ratings or prize, under one of the usual attitudes."""
    rules = {
        "lucky13": f"q={''.join(chance.choices('SUG', k=13))}",
        "higher_lower": f"jackpot={chance.randrange(100, 2000)}",
        "go_big": f"prize={chance.randrange(5_000, 60_000)}",
        "deal": f"edition={chance.choice(['uk', 'uk', 'itv', 'us'])}",
        "showdown": "seat=2",
    }
    if show == "jeopardy":
        rules[show] = urlencode(SHOWS[show].practice_rules(chance.randrange(10**6)))
    return f"/{show}?{rules[show]}&utility={chance.choice(['money', 'money', 'win', 'crra'])}"


def unusual(chance: random.Random) -> str:
    """A game whose rules and utility are new to the server."""
    percents = "-".join(str(chance.randrange(101)) for _ in range(13))
    board = "-".join(chance.choice(["H", *map(str, range(0, 2000, 250))]) for _ in range(15))
    rules = [
        f"/lucky13?q={percents}&bonus={chance.randrange(50_000)}",
        f"/higher_lower?calls={chance.randint(1, 9)}&ranks={chance.randint(6, 13)}"
        f"&suits={chance.randint(2, 8)}&pairs={chance.choice(['win', 'lose'])}",
        f"/go_big?board={board}&sides={chance.randint(2, 8)}&prize={chance.randrange(60_000)}",
    ]
    utilities = [
        f"crra&risk={chance.uniform(-2, 10):.3f}",
        f"cara&tolerance={chance.randrange(100, 100_000)}",
        f"target&target={chance.randrange(30_000)}",
    ]
    return chance.choice(
        list(taps(f"{chance.choice(rules)}&utility={chance.choice(utilities)}", chance))
    )
