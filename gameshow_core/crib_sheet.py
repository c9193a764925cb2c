"""A ladder in a viewer's words and currency, for the page, the card and the command alike."""

from dataclasses import dataclass, replace
from typing import Any

from gameshow_core.cribs.family import Crib, Slip
from gameshow_core.cribs.ladder import Rung, ladder
from gameshow_core.play.episode import Episode
from gameshow_core.text.frames import Rows
from gameshow_core.text.rounding import Rounding, unsigned
from gameshow_core.text.words import percent

# Of best play's value. The one to learn is the simplest within the first of these that any meets.
_NEAR_ENOUGH = (0.01, 0.05)
_CENTS_BELOW = 10_000


@dataclass(frozen=True)
class Pitfall:
    where: str
    why: str
    cost: float
    link: str


@dataclass(frozen=True)
class Entry:
    rule: str
    value: float
    loss: float
    lines: tuple[str, ...]  # the rule, a sentence each
    gives_up: str
    wrong: tuple[Pitfall, ...]


@dataclass(frozen=True)
class Sheet:
    best: float
    cribs: Rows[Entry]
    pick: int  # the place of the one to learn, from 0
    about: str  # what the values are


def sheet(episode: Episode) -> Sheet:
    """Under the episode's rules and utility, from the start of the game."""
    found = ladder(episode.show, episode.rules, episode.utility)
    best, rungs = found.best, found.rungs
    shown = episode.rounding(0, *(rung.loss for rung in rungs if best < _CENTS_BELOW))
    entries = Rows(_entry(episode, rung, best, shown) for rung in rungs)
    near = (
        n for share in _NEAR_ENOUGH for n, rung in enumerate(rungs) if rung.loss <= share * best
    )
    about = f"Best play is worth {shown.value(best)} from the start. {found.scope}"
    return Sheet(best, entries, next(near, len(rungs) - 1), about.strip())


def _entry(episode: Episode, rung: Rung, best: float, shown: Rounding) -> Entry:
    lines = tuple(rung.crib.lines(episode.money))
    worth = f"Worth {shown.value(rung.value)}"
    gives_up = f"{worth}: as good as best play."
    if rung.loss:
        share = percent(rung.loss / best, 2).replace("<", "under ")
        loss = shown.between(rung.value, best)  # so that the two add up, as shown, to best play
        lost = f"{unsigned(shown.change(loss, rung.loss))} ({share})" if loss else share
        gives_up = f"{worth}: gives up {lost}."
    wrong = tuple(_pitfall(episode, rung.crib, slip) for slip in rung.slips)
    return Entry(" ".join(lines), rung.value, rung.loss, lines, gives_up, wrong)


def _pitfall(episode: Episode, crib: Crib[Any], slip: Slip) -> Pitfall:
    game = replace(episode, rules=slip.rules, log=slip.log, view="live", at=None, practice=None)
    where = crib.where(slip.rules, slip.state, game.money) or _way_to(game)
    gap = game.gap(slip.cost) if round(slip.cost, 2 + game.utility.is_chance) else "a shade"
    why = (
        f"The crib says “{game.describe(slip.chosen)}”, but “{game.describe(slip.better)}” is "
        f"worth {gap} more."
    )
    return Pitfall(where.removesuffix("."), why, slip.cost, game.link)


def _way_to(game: Episode) -> str:
    return f"After {', '.join(map(game.describe, game.log))}" if game.log else "At the start"
