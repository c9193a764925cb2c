"""Luck and skill of many finished games at once. A replay of each is its slow twin."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from math import fsum
from typing import NamedTuple, cast

from gameshow_core.deal.analyses.offers import Offer, offers_in
from gameshow_core.deal.rules import Deal
from gameshow_core.deal.season.batches import Batch, Positions
from gameshow_core.errors import BadInput
from gameshow_core.model.offers import OFFER, REFUSE, TAKE
from gameshow_core.model.ties import tied
from gameshow_core.play.season_hook import Entry, Score

FEW = 20  # games on one board, which replay quickly from the solve that the live view shares


@dataclass(frozen=True)
class DealScore(Score):
    answers: Sequence[Offer] = ()  # for the findings, which need not play the log again


class _Finished(NamedTuple):
    place: int  # among the entries
    answered: list[Offer]
    payout: float


def answered(rules: Deal, log: Sequence[str]) -> list[Offer]:
    return [offer for offer in offers_in(rules, log) if offer.answer]


def scored_together(entries: Sequence[Entry]) -> dict[int, Score]:
    """By place. What is left out is for a replay: too few, unfinished, or with a fault to name."""
    places: dict[Deal, list[int]] = defaultdict(list)
    for place, entry in enumerate(entries):
        places[cast(Deal, entry.episode.rules)].append(place)
    return {
        place: score
        for rules, among in places.items()
        if len(among) > FEW
        for place, score in _scores(rules, entries, list(_finished(rules, entries, among)))
    }


def _finished(rules: Deal, entries: Sequence[Entry], places: Sequence[int]) -> Iterator[_Finished]:
    spell = cache(rules.spell)
    for place in places:
        with suppress(BadInput, IndexError):  # the latter for an answer before any offer
            log = [spell(event) for event in entries[place].episode.log]
            offers = answered(rules, log)
            if offers and offers[-1].answer == TAKE:
                yield _Finished(place, offers, offers[-1].amount)
                continue
            opened = (float(e) for e in log if e != REFUSE and not e.startswith(OFFER))
            left = list((Counter(rules.board.cases) - Counter(opened)).elements())
            if len(left) == 1:
                yield _Finished(place, offers, left[0])


def _scores(
    rules: Deal, entries: Sequence[Entry], games: Sequence[_Finished]
) -> Iterator[tuple[int, Score]]:
    if not games:
        return
    episode, start = entries[games[0].place].episode, rules.start()
    lefts = [start.left, *(offer.state.left for game in games for offer in game.answered)]
    utility = episode.utility
    values = iter(Batch([Positions(rules.board, lefts)]).playing_on(utility).tolist())
    at_start = next(values)
    if start.due:  # the banker calls before any case is opened
        at_start = episode.solver().worth(start).value
    for place, offers, payout in games:
        *amounts, paid = utility.sure([*(offer.amount for offer in offers), payout]).tolist()
        costs = [
            _cost(taking, next(values), offer.answer == TAKE)
            for taking, offer in zip(amounts, offers, strict=True)
        ]
        skill = 0.0 - fsum(costs)
        luck = paid - at_start - skill
        yield place, DealScore(entries[place], at_start, skill, luck, payout, answers=offers)


def _cost(taking: float, playing_on: float, took: bool) -> float:
    chosen = taking if took else playing_on
    return 0.0 if tied(taking, playing_on) else max(taking, playing_on) - chosen
