"""Reviews and tables as text for a terminal."""

from collections.abc import Sequence
from unicodedata import category, east_asian_width, normalize

from gameshow_core.crib_sheet import Sheet
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import heading, named, placing, story, why
from gameshow_core.text.words import percent

_JOINERS = "\u200c\u200d"  # unprintable, but part of Persian names and of emoji


def one_line(text: str) -> str:
    letters = normalize("NFC", text)
    return "".join(each if each.isprintable() or each in _JOINERS else " " for each in letters)


def review(game: Replay) -> str:
    episode = game.episode
    has_rivals, names = episode.has_rivals, map(episode.rules.seat_name, episode.seats)
    steps = [("", "Value", "Luck", *("Rivals", *names) * has_rivals, "Decision")]
    in_payouts = episode.in_payouts()
    for moment, value, change in zip(
        game.moments, game.ledger.values, game.ledger.changes, strict=True
    ):
        judged, is_rivals = moment.judgement, moment.by not in (0, episode.seat)
        luck = episode.change(moment.luck) if moment.luck and has_rivals else ""
        seats = map(in_payouts.value, game.solver.seats(moment.state) if has_rivals else ())
        steps.append(
            (
                named(episode, moment) + " (implied)" * moment.implied,
                value,
                luck if judged or not moment.event else change,
                *(change * is_rivals, *seats) * has_rivals,
                f"{judged.grade}. {why(episode, judged)}" if judged else "",
            )
        )
    parts = [
        f"{heading(episode)}{_following(episode)}\n{episode.link}",
        table(steps),
        f"{story(game)} {game.caveat}".strip(),
    ]
    if game.options:
        options = [
            (
                episode.describe(option.event) + " (best)" * option.best,
                episode.value(option.value),
                episode.money(option.expected),
                percent(option.win_probability),
            )
            for option in game.options
        ]
        rows = [("Options now", "Value", "Expected", "Chance of winning"), *options]
        parts.append(table([row[::3] for row in rows] if episode.show.for_the_win else rows))
    if game.payout is not None:
        parts.append(placing(episode, game.solver.payouts(game.moments[0].state), game.payout))
    return "\n\n".join(parts)


def _following(episode: Episode) -> str:
    return f", following {episode.rules.seat_name(episode.seat)}" * episode.has_rivals


def cribs(episode: Episode, sheet: Sheet) -> str:
    parts = [f"{heading(episode)}{_following(episode)}\n{sheet.about}"]
    for number, crib in enumerate(sheet.shown, 1):
        wrong = [f"   - {each.where}. {each.why}\n     {each.link}" for each in crib.wrong]
        is_pick = number == sheet.pick + 1
        lines = [
            f"{number}. {crib.rule}",
            f"   {crib.gives_up}{' The one to learn.' * is_pick}",
            *wrong,
        ]
        if is_pick and crib.offers:
            offers = ["If they make an offer:", *crib.offers.lines]
            offers += [*table(crib.offers.table).splitlines(), crib.offers.gives_up]
            offers += [f"- {each.where}. {each.why}" for each in crib.offers.wrong]
            offers.append(f"The exact amounts: {crib.offers.exact}")
            lines += [f"   {line}" for line in offers]
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths)).rstrip() for row in rows)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    """In a terminal's columns, where a Japanese letter takes two and an accent none."""
    drawn = (letter for letter in text if category(letter) not in ("Mn", "Cf"))
    return sum(1 + (east_asian_width(letter) in ("W", "F")) for letter in drawn)
