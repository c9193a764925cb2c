"""What a season says about Lucky 13 in particular: bets, ratings and offers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import fmean

from gameshow_core.compute.simulate import Estimate
from gameshow_core.lucky13.analyses.attitudes import bets_by_risk
from gameshow_core.lucky13.examples import example_of
from gameshow_core.lucky13.ratings import NAMES
from gameshow_core.lucky13.rules import Lucky13, is_reveal, range_of
from gameshow_core.lucky13.solver import best_numbers, score_distribution
from gameshow_core.model.risk import PRESETS
from gameshow_core.model.utility import Crra, Money
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay, replay
from gameshow_core.play.season_hook import Entry, Findings, Printed, Score, Spans
from gameshow_core.text.words import CURRENCIES, money, percent, to_the_cent


@dataclass(frozen=True)
class Bet:
    number: int
    matches: tuple[str, ...]  # the presets under which it is best
    risk_spans: Spans  # where it is best, at the default wealth


@dataclass(frozen=True)
class Calibration:
    rating: str
    claimed: float
    reveals: int
    right: int
    observed: Estimate


@dataclass(frozen=True)
class Offer:
    row: int
    name: str
    amount: float
    playing_on: float
    range_prize: float
    taken: bool | None
    simulated: bool
    currency: str

    def money(self, amount: float) -> str:
        return money(amount, CURRENCIES[self.currency])

    def to_the_cent(self, amount: float) -> str:
        return to_the_cent(amount, CURRENCIES[self.currency])


@dataclass(frozen=True)
class Match:
    utility: str
    matched: int
    bets: int


@dataclass(frozen=True)
class Bettor:
    row: int
    name: str
    risk_spans: Spans


@dataclass(frozen=True)
class Lucky13Findings(Findings):
    contestants: tuple[Bettor, ...]
    matches: tuple[Match, ...]
    calibration: tuple[Calibration, ...]
    offers: tuple[Offer, ...]

    @classmethod
    def of(cls, scores: Sequence[Score]) -> "Lucky13Findings":
        bets = [(score.entry, score.bet) for score in scores if score.bet]
        return cls(
            tuple(Bettor(entry.row, entry.name, bet.risk_spans) for entry, bet in bets),
            tuple(
                Match(name, sum(name in bet.matches for _, bet in bets), len(bets))
                for name in PRESETS
                if bets
            ),
            calibration([score.entry.episode for score in scores]),
            tuple(offer for score in scores for offer in offers(score.entry)),
        )

    def cautions(self) -> dict[int, Spans]:
        return {each.row: each.risk_spans for each in self.contestants}

    def printed(self, labels: Mapping[int, str]) -> Iterator[Printed]:
        yield [("Attitude", "Bets matched")] + [
            (match.utility, f"{match.matched} of {match.bets}") for match in self.matches
        ]
        yield [("Rating", "Claimed", "Right", "95% interval")] + [
            (
                each.rating,
                percent(each.claimed),
                f"{each.right} of {each.reveals}",
                f"{percent(each.observed.low)} to {percent(each.observed.high)}",
            )
            for each in self.calibration
        ]
        yield [("Offer to", "Offer", "Playing on", "Range's prize")] + [
            (
                labels[each.row],
                each.to_the_cent(each.amount),
                each.money(each.playing_on),
                each.to_the_cent(each.range_prize),
            )
            for each in self.offers
        ]


def explain_bet(game: Replay) -> Bet | None:
    """None before the bet, and where unrated answers leave it unknown what the contestant knew."""
    rules = game.episode.rules
    if not isinstance(rules, Lucky13) or rules.unrated or not game.now.state.bet:
        return None
    number, scores = game.now.state.bet, score_distribution(rules.chances)
    matches = [
        name for name, each in PRESETS.items() if number in best_numbers(rules, each, scores)
    ]
    stretches: list[tuple[float, float]] = []
    for span in bets_by_risk(replace(rules, ratings=tuple(sorted(rules.ratings))), Crra.wealth):
        if number in span.answer:
            joins = stretches and stretches[-1][1] == span.low
            stretches.append((stretches.pop()[0] if joins else span.low, span.high))
    return Bet(number, tuple(matches), tuple(stretches))


def calibration(episodes: Sequence[Episode]) -> tuple[Calibration, ...]:
    """Counts only reveals whose rating someone gave and whose result is on record."""
    seen: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for episode in episodes:
        rules = episode.rules
        if not isinstance(rules, Lucky13):
            continue
        example = example_of(episode)
        reveals = [event for event in episode.log if is_reveal(event)]
        for event in reveals[: example.known_reveals if example else None]:
            if rules.was_rated(event):
                rating = rules.rating_revealed(event)
                seen[rating].append((rules.chance(rating), event[0] == "y"))
    found = []
    for letter, name in NAMES.items():
        if results := seen[letter]:
            right = sum(was_right for _, was_right in results)
            claimed = fmean(chance for chance, _ in results)
            observed = Estimate.of_share(right, len(results))
            found.append(Calibration(name, claimed, len(results), right, observed))
    return tuple(found)


def offers(entry: Entry) -> list[Offer]:
    """Playing on is in expected winnings, whatever the season's utility."""
    rules = entry.episode.rules
    if not isinstance(rules, Lucky13) or entry.from_counts:
        return []
    game = replay(replace(entry.episode, utility=Money()))
    return [
        Offer(
            entry.row,
            entry.name,
            made.state.offer,
            game.solver.worth(rules.apply(made.state, "refuse")).expected,
            rules.prizes[range_of(made.state.bet)],
            answer.event == "take" if answer else None,
            game.episode.practice is not None,
            game.episode.currency,
        )
        for made, answer in pairwise([*game.moments, None])
        if made and made.state.offer is not None
    ]
