"""Tables to start from: the template's rows, the two real games, and a simulated season."""

import random
from dataclasses import replace

from gameshow_core import lucky13
from gameshow_core.lucky13.examples import CONTESTANT_B, CONTESTANT_C, EXAMPLES
from gameshow_core.lucky13.ratings import dealt_mix
from gameshow_core.model.risk import PRESETS
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play
from gameshow_core.play.practice import next_deal
from gameshow_core.play.replay import replay
from gameshow_core.play.season_hook import Row


def template_rows() -> list[dict[str, object]]:
    """One row of each kind."""
    b, c = CONTESTANT_B, CONTESTANT_C
    end = play(lucky13.Lucky13(c.mix.ratings), c.log.split("-")).state
    counts = {**c.mix._asdict(), "number": end.bet, "correct": end.right}
    return [{"name": b.name, "link": b.link}, {"name": c.name, **counts}]


def real_games() -> list[Row]:
    return [Row(n, {"name": each.name, "link": each.link}) for n, each in enumerate(EXAMPLES, 1)]


def simulated_season(games: int = 40) -> list[Row]:
    """Practice games, each bet by one of the presets. Their links mark them as simulated."""
    rows = []
    for seed in range(1, games + 1):
        rules = lucky13.Lucky13(dealt_mix(seed).ratings)
        utility = random.Random(seed).choice(list(PRESETS.values()))
        episode = Episode(lucky13.SHOW, rules, utility, (), lucky13.SHOW.currency, practice=seed)
        event: str | None = replay(episode).options[0].event
        while event:
            episode = replace(episode, log=(*episode.log, event))
            event = next_deal(episode)
        rows.append(Row(seed, {"name": f"Simulated game {seed}", "link": episode.link}))
    return rows
