"""Simulated players of known attitude, at positions of three shows."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from gameshow_core.lucky13.ratings import dealt_mix
from gameshow_core.model.rules import Chance, Choice, Over
from gameshow_core.model.utility import Money
from gameshow_core.play.picks import Pick
from gameshow_core.play.practice import deal
from gameshow_core.profile.placing import placed
from gameshow_core.profile.weighing import weigh
from gameshow_core.shows import read_link

DEAL = "/deal?cases=1-100-1000-5000-20000-50000-100000-250000&rounds=2-2-1-1"
DEAL += "&banker=30_50-35_50_70-40_60_80-50_70_90"


def positions(link, seed):
    """Of one game whose player never stops."""
    episode = replace(read_link(link), practice=seed)
    rules, state, log = episode.rules, episode.rules.start(), ()
    while not isinstance(turn := rules.turn(state), Over):
        event = deal(turn, seed, len(log)) if isinstance(turn, Chance) else turn.options[-1]
        if isinstance(turn, Choice):
            yield Pick.of(replace(episode, log=log), event)
        state, log = rules.apply(state, event), (*log, event)


@cache
def pool():
    links = [DEAL] * 30 + ["/go_big?board=5000-H-20000-10000-H-40000-5000&prize=200000"] * 12
    links += [f"/lucky13?q={''.join(dealt_mix(seed).ratings)}" for seed in range(8)]
    picks = [pick for seed, link in enumerate(links) for pick in positions(link, seed)]
    return weigh(placed(picks), Money())


def exact_values(utility):
    """Solved for this very attitude, where the profile has only its splines."""
    solver = cache(lambda show, rules: show.solver(rules, utility))
    found = []
    for (episode, state, *_), _, events, _ in pool():
        options = solver(episode.show, episode.rules).options(state)
        values = {x.event: x.value + 1e-9 * x.best for x in options}
        found.append(np.array([values[event] for event in events]))
    return found


def misjudging(values, chance):
    """Sees each value a little wrong. It is not the profile's own model of noise."""
    return np.argmax(values * np.exp([chance.gauss(0, 0.12) for _ in values]))


def fumbling(values, chance):
    return chance.randrange(len(values)) if chance.random() < 0.1 else np.argmax(values)


def flawless(values, chance):
    return np.argmax(values)


def guessing(values, chance):
    return chance.randrange(len(values))


def player(values, manner, picks, seed):
    chance, made = Random(seed), []
    for place in chance.sample(range(len(pool())), picks):
        each = pool()[place]
        event = each.events[manner(values[place], chance)]
        made.append(each._replace(pick=each.pick._replace(event=event)))
    return made
