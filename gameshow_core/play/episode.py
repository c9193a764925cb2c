"""An episode: everything that a link says."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from gameshow_core import limits
from gameshow_core.compute.lazy import lazy
from gameshow_core.errors import BadParameter, MalformedEvent, quoted
from gameshow_core.model.fields import Reading, read_all, read_one
from gameshow_core.model.parameters import OneOf, Parameter, Text, Whole
from gameshow_core.model.rules import Rules
from gameshow_core.model.seats import seats_in
from gameshow_core.model.show import Example, Show
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Utility, read_utility, write_utility
from gameshow_core.text import words
from gameshow_core.text.numbers import decimal, split
from gameshow_core.text.query import Query, query
from gameshow_core.text.rounding import Compared, Rounding, unsigned
from gameshow_core.text.seal import seal, unseal

VERSION = 1


class _Version(Whole):
    def read(self, text: str) -> int:
        version = decimal(text)
        if version == VERSION:
            return VERSION
        if version is not None and version > VERSION:
            message = f"v={text[:20]} is a newer link format than this app reads (v={VERSION})."
        else:
            message = f"v must be {VERSION}, the link format's version, not {quoted(text)}."
        raise BadParameter("v", message)


class _Log(Parameter[tuple[str, ...]]):
    allowed = f"at most {limits.EVENTS} events joined by -"

    def read(self, text: str) -> tuple[str, ...]:
        log = tuple(split(text.lower()))
        if len(log) > limits.EVENTS:
            message = f"log has {len(log)} events, past the limit of {limits.EVENTS}."
            raise BadParameter(self.name, message, self.write(log[: limits.EVENTS]))
        return log

    def write(self, value: tuple[str, ...]) -> str:
        return "-".join(value)


class _Sealed(_Log):
    def read(self, text: str) -> tuple[str, ...]:
        return super().read(unseal(text))


class _Title(Text):
    def read(self, text: str) -> str:
        title = " ".join("".join(filter(str.isprintable, super().read(text))).split())
        if len(title) > limits.TITLE:
            message = f"A title has at most {limits.TITLE} characters, and this has {len(title)}."
            raise BadParameter(self.name, message, self.write(title[: limits.TITLE]))
        return title


_VERSION = _Version("v", VERSION)
LOG, SEALED = _Log("log", ()), _Sealed("sealed", ())
TITLE = _Title("title", "", "Title")
AT = Whole("at", 0, high=limits.EVENTS).optional()
PRACTICE = Whole("practice", 0, high=limits.SEED).optional()
SEAT = Whole("seat", 1, "Following", low=1, high=limits.SEATS)
CURRENCY = OneOf("currency", "usd", "Currency", "Only the sign changes.", options=words.CURRENCIES)


@dataclass(frozen=True)
class Episode:
    show: Show
    rules: Rules[Any]
    utility: Utility
    log: tuple[str, ...]
    currency: str
    view: str = "live"
    at: int | None = None  # None shows the whole log
    practice: int | None = None  # the seed, where the app deals
    title: str = ""
    is_what_if: bool = field(default=False, compare=False)  # its link also held a real game
    seat: int = 1  # whom the viewer follows

    @property
    def shown(self) -> tuple[str, ...]:
        return self.log[: self.at]

    @property
    def sign(self) -> str:
        return words.CURRENCIES[self.currency]

    def solver(self) -> Solver[Any]:
        return self.show.solver(self.rules, self.utility).following(self.seat)

    @lazy
    def seats(self) -> range:
        return range(1, seats_in(self.rules) + 1)

    @property
    def has_rivals(self) -> bool:
        return len(self.seats) > 1

    @lazy
    def has_attitude(self) -> bool:
        """Other than the show's usual one."""
        return self.utility != self.show.utility

    def plainly(self) -> "Episode":
        """Where only winning counts, every attitude plays alike, and a value is a chance."""
        return self.in_payouts() if self.show.for_the_win else self

    def in_payouts(self) -> "Episode":
        """With no attitude, so that a value is an expected payout."""
        return replace(self, utility=self.show.utility) if self.has_attitude else self

    def judging(self, seat: int) -> "Episode":
        """In whose terms that seat's options are given: the viewer's attitude is not a rival's."""
        return self if seat == self.seat else self.in_payouts()

    def money(self, amount: float) -> str:
        return words.money(amount, self.sign)

    def amount(self, amount: float) -> str:
        """A sum that is paid or offered, and so is not rounded as an average is."""
        return words.to_the_cent(amount, self.sign)

    def value(self, value: float) -> str:
        """A value in the utility's own terms."""
        return words.percent(value) if self.utility.is_chance else self.money(value)

    def gap(self, change: float) -> str:
        """The size of a difference of values."""
        if self.utility.is_chance:
            return words.chances(words.percent(abs(change)))
        return self.money(abs(change))

    def change(self, change: float) -> str:
        """A difference of values with its sign; rounding noise is no change."""
        change = round(change, 9)
        return f"{'+' if change > 0 else '−' if change else ''}{self.gap(change)}"

    def rounding(self, *figures: float, paid: float | None = None) -> Rounding:
        return Rounding.fitting(None if self.utility.is_chance else self.sign, *figures, paid=paid)

    def compared(self, one: float, other: float) -> Compared:
        """Two values at one precision, and their margin as a decision's cost is given."""
        gap = abs(one - other)
        shown = self.rounding(one, other, gap)
        margin = unsigned(shown.change(gap, gap))
        if shown.sign and round(gap, 9) and not round(gap, 2):  # "$0 better" contradicts itself
            margin = f"<{self.amount(0.01)}"
        return Compared(shown.value(one), shown.value(other), margin)

    def describe(self, event: str) -> str:
        return self.rules.describe(event, self.amount)

    def said_of(self, seat: int, words: str) -> str:
        """With whose they are, where that could be anyone's: "Second: Stay"."""
        return f"{self.rules.seat_name(seat)}: {words}" if seat and self.has_rivals else words

    @property
    def example(self) -> Example | None:
        return self.show.example(self.rules, self.log)

    def params(self) -> dict[str, str]:
        """As the link has them: in its order, and with defaults left out."""
        usual = self.currency == self.show.currency_for(self.rules)
        game = {
            SEAT.name: "" if self.seat == 1 else str(self.seat),
            "title": self.title and TITLE.write(self.title),
            "practice": "" if self.practice is None else str(self.practice),
            "log": "-".join(self.log),
            "view": "" if self.view == "live" else self.view,
            "at": "" if self.at is None else str(self.at),
        }
        return {
            **({} if usual else {"currency": self.currency}),
            "v": str(VERSION),
            **self.show.write(self.rules),
            **self._utility_params(),
            **{name: text for name, text in game.items() if text},
        }

    def _utility_params(self) -> dict[str, str]:
        if not self.has_attitude:
            return {}
        return {"utility": self.utility.name} | write_utility(
            self.utility, "", self.show.rule_names
        )

    def sealed_params(self) -> dict[str, str]:
        """With a log that gives nothing away. A page opens it at the start, unless it has `at`."""
        params = self.params()
        if log := params.pop("log", ""):
            params["sealed"] = seal(log, self.show.sealed_length)
        return {name: text for name, text in params.items() if (name, text) != ("at", "0")}

    @property
    def link(self) -> str:
        text = query(self.params())
        # The full stop of a last event would be taken for the end of a sentence.
        return f"/{self.show.name}?{text}{f'&v={VERSION}' * text.endswith('.')}"


def read_episode(show: Show, query: Query) -> Reading[Episode]:
    """As much of the game as can be read. Events are judged when they are replayed."""
    version = read_one(query, _VERSION)
    rules, bad_rules = show.read(query)
    utility, bad_utility = (
        read_utility(query, taken=show.rule_names) if "utility" in query else Reading(show.utility)
    )
    game, problems = read_all(query, _game_parameters(show.currency_for(rules), *show.views))
    if SEAT.name in query and (seats := seats_in(rules)) > 1:
        game["seat"], bad_seat = read_one(query, _Seat(SEAT.name, 1, low=1, high=seats))
        problems += bad_seat
    if (sealed := game.pop("sealed")) and game["log"]:
        problems += (BadParameter("log", "The link has both a log and a sealed game."),)
    game["log"] = sealed or game["log"]
    game["log"] = tuple(_spelled(rules, text) for text in game["log"])
    if game["at"] is not None and game["at"] >= len(game["log"]):
        game["at"] = None
    problems = (*query.problems, *version.problems, *bad_rules, *bad_utility, *problems)
    return Reading(Episode(show, rules, utility, **game, is_what_if="real" in query), problems)


class _Seat(Whole):
    def refusal(self, given: object) -> BadParameter:
        """A change of rules can take the followed seat away."""
        found = f"There is no seat {quoted(given)} to follow: the seats are 1 to {self.high:g}."
        return BadParameter(self.name, found)


@cache
def _game_parameters(currency: str, *views: str) -> tuple[Parameter[Any], ...]:
    view = OneOf("view", "live", options=dict.fromkeys(views, ""))
    return LOG, SEALED, AT, PRACTICE, TITLE, replace(CURRENCY, default=currency), view


def _spelled(rules: Rules[Any], text: str) -> str:
    try:
        return rules.spell(text)
    except MalformedEvent:
        return text  # stays in the log, where the replay flags it
