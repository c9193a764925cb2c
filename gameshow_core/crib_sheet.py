"""A ladder in a viewer's words and currency, for the page, the card and the command alike."""

from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from gameshow_core.cribs.family import Crib, Offers, Slip
from gameshow_core.cribs.ladder import Ladder, Rung, ladder
from gameshow_core.model.ties import no_worse
from gameshow_core.play.episode import Episode
from gameshow_core.text.frames import Rows
from gameshow_core.text.rounding import Rounding, unsigned
from gameshow_core.text.words import percent, worth

# Of best play's value. The one to learn is the simplest within the first of these that any meets.
# It is within the last even with all games weighed alike, so that an unusual one is no disaster.
_NEAR_ENOUGH = (0.01, 0.05)
_CENTS_BELOW = 1_000


@dataclass(frozen=True)
class Pitfall:
    where: str
    why: str
    cost: float
    link: str


@dataclass(frozen=True)
class OfferEntry:
    lines: tuple[str, ...]
    value: float
    loss: float  # against the best answer to each offer
    gives_up: str
    table: tuple[tuple[str, ...], ...]  # after the lines, under its header; it may be empty
    wrong: tuple[Pitfall, ...]
    exact: str  # a link to the answer at every position


@dataclass(frozen=True)
class Entry:
    rule: str
    value: float  # this and `loss` count every game alike, where there are several to weigh
    loss: float
    weighted_value: float
    weighted_loss: float
    lines: tuple[str, ...]  # the rule, a sentence each
    gives_up: str
    wrong: tuple[Pitfall, ...]
    offers: OfferEntry | None


@dataclass(frozen=True)
class Sheet:
    best: float
    weighted_best: float
    cribs: Rows[Entry]
    pick: int  # the place of the one to learn, from 0
    about: str  # what the values are

    @property
    def shown(self) -> tuple[Entry, ...]:
        """One past the pick is enough to show how little more there is to gain."""
        return self.cribs[: self.pick + 2]


def sheet(episode: Episode, whose: Any = None) -> Sheet:
    """Under the episode's rules and utility, from the start. `whose` is the family's `player`."""
    found = ladder(episode.show, episode.rules, episode.utility, whose, episode.seat)
    best, rungs = found.best, found.rungs
    shown = episode.rounding(0, *(rung.loss for rung in rungs if best < _CENTS_BELOW))
    entries = Rows(_entry(episode, found, rung, shown) for rung in rungs)
    plain = best if found.unweighted is None else found.unweighted
    sound = [(n, each) for n, each in enumerate(entries) if each.loss <= _NEAR_ENOUGH[-1] * plain]
    near = (n for share in _NEAR_ENOUGH for n, each in sound if each.weighted_loss <= share * best)
    about = f"Best play from the start: {_worth(episode, best, shown)}. {found.scope}"
    return Sheet(plain, best, entries, next(near, len(rungs) - 1), about.strip())


def _entry(episode: Episode, found: Ladder, rung: Rung, shown: Rounding) -> Entry:
    lines, value, loss = tuple(rung.crib.lines(episode.money)), rung.value, rung.loss
    if rung.unweighted is not None and found.unweighted is not None:
        value, loss = rung.unweighted, _loss(rung.unweighted, found.unweighted)
    return Entry(
        " ".join(lines),
        value,
        loss,
        rung.value,
        rung.loss,
        lines,
        _gives_up(episode, rung.value, found.best, shown),
        tuple(_pitfall(episode, rung.crib, slip) for slip in rung.slips),
        rung.offers and _offers(episode, rung.offers),
    )


def _offers(episode: Episode, offers: Offers) -> OfferEntry:
    """Only the loss is told: the value includes offers that are made up."""
    rule, loss = offers.rule, _loss(offers.value, offers.best)
    nothing = "no chance of the goal" if episode.utility.is_chance else "nothing"
    cost = f"about {episode.gap(float(f'{loss:.2g}'))} a game" if loss else nothing
    gives_up = f"Beside the exact answer to each offer, this gives up {cost}. {offers.scope}"
    start = replace(episode, log=(), view="live", at=None, practice=None, title="")
    return OfferEntry(
        tuple(rule.lines(episode.money)),
        offers.value,
        loss,
        f"A rule of thumb: each amount serves many positions, and is off in some. {gives_up}",
        tuple(rule.table(episode.money)),
        tuple(_pitfall(episode, rule, slip) for slip in offers.slips),
        f"{start.link}&{urlencode(offers.exact)}",
    )


def _loss(value: float, best: float) -> float:
    return 0.0 if no_worse(value, best) else best - value


def _worth(episode: Episode, value: float, shown: Rounding) -> str:
    return worth(shown.value(value), episode.utility.is_chance)


def _gives_up(episode: Episode, value: float, best: float, shown: Rounding) -> str:
    own = _worth(episode, value, shown).capitalize()
    if not (exact := _loss(value, best)):
        return f"{own}: as good as best play."
    share = percent(exact / best, 2).replace("<", "under ")
    loss = shown.between(value, best)  # so that the two add up, as shown, to best play
    lost = f"{unsigned(shown.change(loss, exact))}, which is " if loss else ""
    return f"{own}: gives up {lost}{share} of best play’s {shown.value(best)}."


def _pitfall(episode: Episode, crib: Crib[Any], slip: Slip) -> Pitfall:
    game = replace(episode, rules=slip.rules, log=slip.log, view="live", at=None, practice=None)
    where = crib.where(slip.rules, slip.state, game.money) or _way_to(game)
    gap = game.gap(slip.cost) if round(slip.cost, 2 + game.utility.is_chance) else "a shade"
    lead = f"better, by {gap}" if game.utility.is_chance else f"worth {gap} more"
    why = f"The crib says “{game.describe(slip.chosen)}”, but “{game.describe(slip.better)}” is"
    return Pitfall(where.removesuffix("."), f"{why} {lead}.", slip.cost, game.link)


def _way_to(game: Episode) -> str:
    return f"After {', '.join(map(game.describe, game.log))}" if game.log else "At the start"
