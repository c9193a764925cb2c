"""`gameshow season`: the study of a table of games, for a terminal or as JSON."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from textwrap import fill

from gameshow_core.cli.printing import one_line, table
from gameshow_core.compute import work
from gameshow_core.errors import BadInput
from gameshow_core.model.risk import described
from gameshow_core.model.utility import NAMES, PARAMETERS, Money, Utility, read_utility
from gameshow_core.play.season_hook import Findings
from gameshow_core.season import Row, Season, read_table
from gameshow_core.season.decided import tabulate
from gameshow_core.season.study import BadRow, Game, leagues, rank
from gameshow_core.season.summary import Summary
from gameshow_core.season.wording import UNKNOWN, figures, label, stretches, titles
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query

_WIDTH = 79


def add_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("--utility", help=f"to rank by: {', '.join(NAMES)} (default: money)")
    summary = "print every decision as CSV, or with --json as a list"
    command.add_argument("--decisions", action="store_true", help=summary)
    for name in PARAMETERS[1:]:
        command.add_argument(f"--{name}", help="of the utility, as in a link")


def run(options: argparse.Namespace) -> None:
    utility, rows = _utility(options), read_table(options.file)
    with work.reporting(_show_progress if sys.stderr.isatty() else None):
        if options.decisions:
            _decisions(rows, utility, options.json)
            return
        ranking = rank(rows, utility)
        _name_problems(ranking.problems, rows)
        if options.json:
            _say(json.dumps(asdict(ranking.season()), indent=2))
            return
        _say(_ranks(ranking.games, utility))  # the findings may take a while
        season, by_money = ranking.season(), ranking if utility == Money() else rank(rows)
        if found := "\n\n".join([*_summaries(by_money.games, season), *_findings(season)]):
            _say(f"\n{found}")


def _decisions(rows: Sequence[Row], utility: Utility, as_json: bool) -> None:
    found = tabulate(rows, utility)
    _name_problems(found.problems, rows)
    table = found.to_csv(guard_dates=False).removesuffix("\n")
    _say(json.dumps(found.rows, indent=2, default=str) if as_json else table)


def _name_problems(problems: Sequence[BadRow], rows: Sequence[Row]) -> None:
    if len(problems) == len(rows):
        raise BadInput(f"No row can be studied. {one_line(str(problems[0]))}")
    for problem in problems:
        print(f"gameshow: {one_line(str(problem))}", file=sys.stderr)


def _utility(options: argparse.Namespace) -> Utility:
    given = {name: text for name in PARAMETERS if (text := getattr(options, name)) is not None}
    utility = read_utility(Query(given)).checked()
    if unused := [name for name in given if name not in utility.settings()]:
        raise BadInput(f"--{unused[0]} does not go with the utility {utility.name}: see --utility.")
    return utility


def _ranks(games: tuple[Game, ...], utility: Utility) -> str:
    parts = ["This season holds simulated games."] * any(game.simulated for game in games)
    parts += [f"Ranked for the attitude: {described(utility)}."] * (utility != Money())
    for title, league in (each for show in SHOWS for each in leagues(games, show).items()):
        has_rivals = any(game.rivals for game in league)
        rows = [
            (
                one_line(label(game)),
                str(game.skill_rank or UNKNOWN),
                *figures(game, utility, has_rivals),
                str(game.luck_rank or UNKNOWN),
            )
            for game in league
        ]
        parts.append(table([(title, "Rank", *titles(league, "Skill"), "Luckiest"), *rows]))
    return "\n\n".join(parts)


def _summaries(games: Sequence[Game], study: Season) -> Iterator[str]:
    for show in SHOWS:
        by_currency = leagues(games, show)
        findings = study.findings.get(show) if len(by_currency) == 1 else None
        for title, league in by_currency.items():
            if summary := Summary.of(league):
                yield fill(f"{title}. {summary.words(findings)}", _WIDTH)


def _findings(study: Season) -> Iterator[str]:
    labels = {game.row: one_line(label(game)) for game in study.games}
    for show, findings in study.findings.items():
        yield from _printed(SHOWS[show].title, findings, labels)


def _printed(title: str, findings: Findings, labels: dict[int, str]) -> Iterator[str]:
    if fits := [(labels[row], stretches(spans)) for row, spans in findings.cautions().items()]:
        yield table([(title, "Chose best at risk"), *fits])
    for part in findings.printed(labels):
        if isinstance(part, str):
            yield fill(part, _WIDTH)
        elif len(part) > 1:
            yield table(part)


def _show_progress(_fraction: float, doing: str) -> None:
    print(doing.ljust(_WIDTH), end="\r", file=sys.stderr)


def _say(text: str) -> None:
    if sys.stderr.isatty():
        _show_progress(1, "")
    print(text, flush=True)
