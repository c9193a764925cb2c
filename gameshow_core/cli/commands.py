"""The command line: its arguments, and what each command does."""

import argparse
import io
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NoReturn

from gameshow_core import ports
from gameshow_core.cli import printing, season
from gameshow_core.crib_sheet import sheet
from gameshow_core.cribs.ladder import family_of
from gameshow_core.errors import BadInput, quoted
from gameshow_core.model.fields import read_one
from gameshow_core.model.show import Command, Show
from gameshow_core.own.loading import files_in_environment, load_show, put_in_environment
from gameshow_core.play.episode import read_episode
from gameshow_core.report import replay_link, summarise
from gameshow_core.shows import SHOWS, open_link, read_link


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(message)  # one line, where argparse would print its usage too


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # £, − and names, whatever the locale
    try:
        options = _parser().parse_args(arguments)
        options.shows = [*options.show, *getattr(options, "show_after", ())]
        for file in options.shows:
            load_show(file)
        if options.run is season.run:
            _try_out(options.shows)
        options.run(options)
    except BadInput as error:
        print(f"gameshow: {printing.one_line(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit flushes again
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="gameshow", description="With no command, starts the dashboard.")
    parser.add_argument("--port", type=int, help="default: 8501, or the next free one")
    parser.add_argument("--address", default="127.0.0.1", help="default: this machine only")
    _add_show(parser, "show")
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands")
    for name, run, argument, has_json, summary in (
        ("review", _review, "link", True, "luck, skill and grades of the game in a link"),
        ("crib", _crib, "link", True, "rules of thumb under a link's rules and utility"),
        *(
            (each.name, partial(_show_command, show, each), "link", False, each.summary)
            for show in SHOWS.values()
            for each in show.commands
        ),
        ("season", season.run, "file", True, "the study of a table of games, or of `real`"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument(argument, metavar=argument.upper())
        if has_json:
            command.add_argument("--json", action="store_true", help="print JSON")
        _add_show(command, "show_after")  # under one name, these would replace those before
        command.set_defaults(run=run)
    season.add_flags(commands.choices["season"])
    return parser


def _add_show(parser: argparse.ArgumentParser, name: str) -> None:
    summary = "a Python file with a show of your own; may be repeated"
    parser.add_argument(
        "--show", dest=name, action="append", default=[], metavar="FILE", help=summary
    )


def _try_out(files: Sequence[str]) -> None:
    """Finds the faults that only play shows, before a viewer or a table's row does."""
    for show in map(load_show, files):
        game = replay_link(f"/{show.name}")
        printing.review(game)
        game.episode.rules.situation(game.now.state, game.episode.amount)
        for example in show.examples:
            try:
                replay_link(example.link)
            except BadInput as fault:
                raise BadInput(f"{show.name}'s example {quoted(example.name)}: {fault}") from None


def _serve(options: argparse.Namespace) -> None:
    if options.port is not None and not 0 < options.port < 2**16:
        raise BadInput(f"--port must be from 1 to 65535, not {options.port}.")
    files = [*files_in_environment(), *options.shows]
    _try_out(files)
    put_in_environment(files)
    package = Path(__file__).parents[1]
    folder = package / "_app" if (package / "_app").is_dir() else package.parent
    # -P keeps the current directory, which may hold a `pages` of its own, off the import path.
    command = [sys.executable, "-P", "-m", "streamlit", "run", str(folder / "app.py")]
    command += ["--server.address", options.address]
    if options.port:
        command += ["--server.port", str(options.port)]
    elif "STREAMLIT_SERVER_PORT" not in os.environ and ports.note_if_taken(options.address):
        print(f"gameshow: {ports.MOVED}", file=sys.stderr, flush=True)
    # Viewers already run in parallel; NumPy's own threads would only spin against them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if os.name == "nt":  # Windows cannot replace a running process
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)


def _review(options: argparse.Namespace) -> None:
    game = replay_link(options.link)
    if doubt := open_link(options.link)[1].doubt:
        print(f"gameshow: {doubt}", file=sys.stderr)
    print(json.dumps(asdict(summarise(game)), indent=2) if options.json else printing.review(game))


def _crib(options: argparse.Namespace) -> None:
    episode = read_link(options.link)
    player = family_of(episode.show).player
    found = sheet(episode, player and read_one(open_link(options.link)[1], player).checked())
    print(json.dumps(asdict(found), indent=2) if options.json else printing.cribs(episode, found))


def _show_command(show: Show, command: Command, options: argparse.Namespace) -> None:
    linked, query = open_link(options.link)
    episode = read_episode(linked, query).checked()
    if linked is not show:
        raise BadInput(f"{command.name} needs a {show.name} link, not {linked.name}.")
    print(command.run(episode.rules, episode.utility, query), end="")
