"""A season: who decided best, who was luckiest, and what each show makes of its games."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from math import inf
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from gameshow_core.compute import work
from gameshow_core.errors import BadInput, quoted
from gameshow_core.model.ties import tied
from gameshow_core.model.utility import Utility, checked_utility
from gameshow_core.play.season_hook import Entry, Findings, Row, Score, hook_of
from gameshow_core.season.entries import MONEY, read_entry
from gameshow_core.season.table import read_table
from gameshow_core.shows import SHOWS
from gameshow_core.text.frames import Rows, frame
from gameshow_core.text.words import CURRENCIES

if TYPE_CHECKING:
    from pandas import DataFrame

# Tables that a season had before each show had findings of its own, and so still has at its top.
_AT_THE_TOP = ("matches", "calibration", "offers")
_BYTES_A_GAME = 11_000


@dataclass(frozen=True)
class Game:
    """Start, skill and luck are in the utility's terms. None is what the row cannot tell."""

    row: int
    name: str
    show: str
    link: str
    currency: str
    start: float
    skill: float | None
    luck: float | None
    payout: float | None
    bet: Any  # the show's own account of it, where it has one
    simulated: bool
    reconstructed: bool
    from_counts: bool  # so its link holds the decisions alone
    rough: bool  # its skill and luck are too unsure to rank
    skill_rank: int | None = None  # within its show and currency, from 1; equal games share a rank
    luck_rank: int | None = None
    what_if: bool = False
    sheet: str = ""  # where several were read
    rivals: float = 0.0  # what other seats' choices gave or took

    @property
    def for_the_win(self) -> bool:
        """If so, its figures are chances, whatever the season's utility."""
        return SHOWS[self.show].for_the_win

    @property
    def unfinished(self) -> bool:
        return self.payout is None and not self.from_counts


@dataclass(frozen=True)
class BadRow:
    row: int
    cause: str
    name: str = ""
    place: str = ""  # where to find it in the file

    @classmethod
    def of(cls, row: Row, cause: BadInput) -> "BadRow":
        return cls(row.number, str(cause), row.name, row.place)

    @property
    def title(self) -> str:
        place = self.place or f"Row {self.row}"
        return place if self.name in ("", place) else f"{place}, {quoted(self.name)}"

    def __str__(self) -> str:
        return f"{self.title}: {self.cause}"


@dataclass(frozen=True)
class Season:
    games: tuple[Game, ...]
    matches: tuple[Any, ...]
    calibration: tuple[Any, ...]
    offers: tuple[Any, ...]
    problems: tuple[BadRow, ...]
    simulated: bool  # some game in it is
    utility: dict[str, str] = field(default_factory=MONEY.settings, hash=False)  # as in a link
    findings: dict[str, Findings] = field(default_factory=dict, hash=False)  # by show

    def to_frame(self) -> "DataFrame":
        """A row for each game."""
        return _frame(self.games, Game)

    def to_frames(self) -> dict[str, "DataFrame"]:
        """`games`, `problems`, and each table of a show's findings as `show.table`."""
        frames = {"games": self.to_frame(), "problems": _frame(self.problems, BadRow)}
        for show, findings in self.findings.items():
            for name, held in vars(findings).items():
                records = held if isinstance(held, tuple) else (held,)
                if records and is_dataclass(records[0]):
                    frames[f"{show}.{name}"] = Rows(records).to_frame()
        return frames


def _frame(records: Sequence[Any], kind: Any) -> "DataFrame":
    if not records:
        return frame({each.name: [] for each in fields(kind)})
    # A bet is spread over columns of its own, and games without one would leave an empty `bet`.
    return Rows(records).to_frame().drop(columns="bet", errors="ignore")


@dataclass(frozen=True, eq=False)
class Ranking:
    """The quick part of a study, from which the slow part can follow."""

    utility: Utility
    games: tuple[Game, ...]
    problems: tuple[BadRow, ...]
    scores: dict[str, list[Score]]  # by show, in the registry's order
    found: dict[str, Findings | None] = field(default_factory=dict)  # so far

    @property
    def nbytes(self) -> int:
        return _BYTES_A_GAME * len(self.games)

    @property
    def simulated(self) -> bool:
        return any(game.simulated for game in self.games)

    def findings(self, show: str) -> Findings | None:
        if show not in self.found:
            self.found[show] = hook_of(SHOWS[show]).findings(self.scores[show])
        return self.found[show]

    def season(self) -> Season:
        findings = {show: found for show in self.scores if (found := self.findings(show))}
        top = {
            table: tuple(row for found in findings.values() for row in getattr(found, table, ()))
            for table in _AT_THE_TOP
        }
        return Season(
            games=self.games,
            problems=self.problems,
            simulated=self.simulated,
            utility=self.utility.settings(),
            findings=findings,
            **top,
        )


Table: TypeAlias = "Sequence[Any] | str | PathLike[str] | DataFrame"


def study(rows: Table, utility: Utility = MONEY) -> Season:
    """Every game is judged under `utility`, whatever its link says."""
    return rank(rows_in(rows), checked_utility(utility)).season()


def rows_in(table: Table) -> Sequence[Row]:
    if isinstance(table, Rows):  # such as the real games' records
        table = table.to_frame()
    if isinstance(table, str | PathLike) or hasattr(table, "to_csv"):
        return read_table(table)
    if strays := [row for row in table if not isinstance(row, Row)]:
        raise BadInput(
            f"A season is a path, a DataFrame or the rows of read_table; {quoted(strays[0])} "
            "is no such row."
        )
    return cast(Sequence[Row], table)


def read_entries(rows: Sequence[Row], utility: Utility) -> tuple[list[Entry], list[BadRow]]:
    entries, problems = [], []
    for row in rows:
        try:
            entries.append(read_entry(row, utility))
        except BadInput as error:
            problems.append(BadRow.of(row, error))
    return entries, problems


def rank(rows: Sequence[Row], utility: Utility = MONEY) -> Ranking:
    (read, problems), numbered = read_entries(rows, utility), {row.number: row for row in rows}
    entries: dict[str, list[Entry]] = defaultdict(list)
    for entry in read:
        entries[entry.episode.show.name].append(entry)
    scores: dict[str, list[Score]] = defaultdict(list)
    done = len(problems)
    for show in filter(entries.__contains__, SHOWS):
        results = hook_of(SHOWS[show]).scores(entries[show])
        for entry in entries[show]:
            work.report(done / len(rows), f"Studied {done:,} of {len(rows):,} games")
            done += 1
            if isinstance(score := next(results), Score):
                scores[show].append(score)
            else:
                problems.append(BadRow.of(numbered[entry.row], score))
    games = [
        replace(game, sheet=numbered[game.row].sheet)
        for each in scores.values()
        for currency in {score.entry.episode.currency for score in each}
        for game in _ranked([score for score in each if score.entry.episode.currency == currency])
    ]
    return Ranking(
        utility,
        tuple(sorted(games, key=lambda game: game.row)),
        tuple(sorted(problems, key=lambda problem: problem.row)),
        dict(scores),
    )


def leagues(games: Sequence[Game], show: str) -> dict[str, list[Game]]:
    """One show's games by title, a league for each currency, since no rate of exchange is assumed.

    Each has the best decisions first, and the games that have no rank last.
    """
    by_sign: dict[str, list[Game]] = defaultdict(list)
    for game in games:
        if game.show == show:
            by_sign[CURRENCIES[game.currency]].append(game)
    return {
        SHOWS[show].title + f" in {sign}" * (len(by_sign) > 1): sorted(
            own, key=lambda game: game.skill_rank or inf
        )
        for sign, own in by_sign.items()
    }


def _ranked(scores: Sequence[Score]) -> list[Game]:
    examples = scores[0].entry.episode.show.examples
    pieced = [example for example in examples if "reconstructed" in example.label]
    games = [_game(each, bool(pieced) and each.entry.episode.example in pieced) for each in scores]
    skill_ranks = _ranks([None if game.rough or game.unfinished else game.skill for game in games])
    luck_ranks = _ranks([None if game.rough or game.unfinished else game.luck for game in games])
    return [
        replace(game, skill_rank=skill, luck_rank=luck)
        for game, skill, luck in zip(games, skill_ranks, luck_ranks, strict=True)
    ]


def _game(score: Score, reconstructed: bool) -> Game:
    entry, episode = score.entry, score.entry.episode
    return Game(
        row=entry.row,
        name=entry.name,
        show=episode.show.name,
        link=episode.link,
        currency=episode.currency,
        start=score.start,
        skill=score.skill,
        luck=score.luck,
        payout=score.payout,
        bet=score.bet,
        simulated=episode.practice is not None,
        reconstructed=reconstructed,
        from_counts=entry.from_counts,
        rough=score.rough,
        what_if=episode.is_what_if,
        rivals=score.rivals,
    )


def _ranks(figures: Sequence[float | None]) -> list[int | None]:
    """Each figure's place, the highest first."""
    ranks: list[int | None] = [None] * len(figures)
    known = [(figure, index) for index, figure in enumerate(figures) if figure is not None]
    shared, leader = 0, inf
    for place, (figure, index) in enumerate(sorted(known, reverse=True), 1):
        if not tied(figure, leader):
            shared, leader = place, figure
        ranks[index] = shared
    return ranks
