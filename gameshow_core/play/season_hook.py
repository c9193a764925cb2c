"""What a show may add to the study of a season. A show that adds nothing still gets its ranks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple

from gameshow_core.errors import BadInput
from gameshow_core.model.show import Show
from gameshow_core.model.solver import Solver
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play
from gameshow_core.play.replay import Replay, replay
from gameshow_core.text.words import MoneyText

Spans = tuple[tuple[float, float], ...]  # stretches of the scale of risk aversion
Printed = str | Sequence[Sequence[str]]  # a paragraph, or a table under its header


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet counts, from 1, and on through a workbook's sheets
    cells: dict[str, str]  # by lower-case header; empty cells are left out
    hyperlink: str = ""  # behind its link cell, in a workbook
    fault: str = ""  # why the reader knows that it cannot be studied
    sheet: str = ""  # where several are read
    where: str = ""  # where its number would not lead to it

    @property
    def place(self) -> str:
        return self.where or f"Row {self.number}"

    @property
    def name(self) -> str:
        return self.cells.get("name") or self.cells.get("game") or self.place


@dataclass(frozen=True)
class Entry:
    """A row as a game, under the season's utility."""

    row: int
    name: str
    episode: Episode
    from_counts: bool = False  # so its log holds the decisions alone
    paid: float | None = None  # what such a row says that the game paid
    date: str = ""  # as the row has it

    @property
    def game(self) -> Replay:
        """Played afresh each time: a replay would keep its solver's tables in memory."""
        game = replay(self.episode)
        if game.problem:
            raise game.problem
        return game


@dataclass(frozen=True)
class Score:
    """In the utility's terms, but for the payout. None stands for what the row cannot tell."""

    entry: Entry
    start: float
    skill: float | None
    luck: float | None
    payout: float | None
    rough: bool = False
    bet: Any = None
    rivals: float = 0.0

    @classmethod
    def of(cls, entry: Entry, game: Replay) -> "Score":
        luck: float | None = game.luck
        payout = entry.paid if entry.from_counts else game.payout
        if entry.from_counts:
            sure = entry.episode.utility.sure
            luck = None if payout is None else float(sure(payout)) - game.now.worth.value
        skill = game.skill if game.judgements or payout is not None else None
        start = game.moments[0].worth.value
        return cls(entry, start, skill, luck, payout, bool(game.caveat), rivals=game.rivals)


class Made(NamedTuple):
    """A decision."""

    state: Any
    event: str
    at: int  # events of the log before it


class Findings(ABC):
    """What a season says about one show: a frozen dataclass, whose tuples of records are tables."""

    @abstractmethod
    def cautions(self) -> Mapping[int, Spans]:
        """By row, the risk aversions under which the contestant chose best throughout."""

    @abstractmethod
    def printed(self, labels: Mapping[int, str]) -> Iterator[Printed]:
        """For a terminal. `labels` names the games, by row."""

    def lead(self, money: MoneyText) -> str:
        """A sentence to follow what the decisions cost by the averages."""
        return ""


@dataclass(frozen=True)
class Sample:
    """A season that comes with the show."""

    title: str
    rows: Callable[[], list[Row]]
    about: str  # where its games are from


@dataclass(frozen=True)
class SeasonHook:
    counts: tuple[str, ...] = ()  # the columns with which a row needs no link
    optional: tuple[str, ...] = ()  # and those that may go with them
    samples: Mapping[str, Sample] = field(default_factory=dict)  # by the page's `source`

    def template(self) -> list[dict[str, object]]:
        """Rows for the table that the page offers to start from."""
        return []

    def read_counts(self, row: Row) -> tuple[Episode, float | None]:
        """The decisions of a row with `counts`, and its payout if it tells. Raises BadInput."""
        raise NotImplementedError

    def score(self, entry: Entry) -> Score:
        """Raises BadInput."""
        return Score.of(entry, entry.game)

    def scores(self, entries: Sequence[Entry]) -> Iterator[Score | BadInput]:
        """One for each entry, in order. A show may work out many at once."""
        for entry in entries:
            try:
                yield self.score(entry)
            except BadInput as error:
                yield error

    def findings(self, scores: Sequence[Score]) -> Findings | None:
        """The part that may be slow: the ranks are shown before it."""
        return None

    def made(self, episode: Episode) -> list[Made]:
        """Every seat's, and implied ones too. Raises BadInput."""
        moves, _, problem = play(episode.rules, episode.log, episode.amount)
        if problem:
            raise problem
        return [Made(m.before, m.event, m.position - (not m.implied)) for m in moves if m.decided]

    def solver(self, episode: Episode, states: Sequence[Any]) -> Solver[Any]:
        """For the decisions of all games under these rules. A show may value them in one go."""
        return episode.solver()

    def values(self, episode: Episode, states: Sequence[Any]) -> list[dict[str, float]] | None:
        """Each option's worth as a sure amount, from a show that has a quicker way to just that."""
        return None

    def columns(self, episode: Episode, state: Any) -> Mapping[str, object]:
        """The show's own, in the table of decisions."""
        return {"situation": episode.rules.situation(state, episode.amount)}


def hook_of(show: Show) -> SeasonHook:
    """Imported only when a season is studied, so that a tap or a review never waits for it."""
    return import_module(show.season).HOOK if show.season else SeasonHook()
