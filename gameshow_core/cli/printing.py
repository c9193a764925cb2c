"""Reviews and seasons as text for a terminal."""

from collections.abc import Sequence

from gameshow_core.play.replay import Replay
from gameshow_core.play.story import placing, story, why
from gameshow_core.season import Season
from gameshow_core.season.wording import amount, label, risk_spans
from gameshow_core.shows import SHOWS
from gameshow_core.text.words import money, percent


def one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def review(game: Replay) -> str:
    episode = game.episode
    steps = [("", "Value", "Luck", "Decision")]
    for moment in game.moments:
        name = episode.describe(moment.event) if moment.event else "Start"
        judged = moment.judgement
        steps.append(
            (
                name + " (implied)" * moment.implied,
                episode.value(moment.worth.value),
                "" if judged or not moment.event else episode.change(moment.luck),
                f"{judged.grade}. {why(episode, judged)}" if judged else "",
            )
        )
    title = episode.show.title + " (practice: a simulated game)" * (episode.practice is not None)
    if example := episode.example:
        title += f" ({', '.join(filter(None, (example.name, example.label)))})"
    parts = [f"{title}\n{episode.link}", _table(steps), f"{story(game)} {game.caveat}".strip()]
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
        parts.append(_table([("Options now", "Value", "Expected", "Chance of winning"), *options]))
    if game.payout is not None:
        parts.append(placing(episode, game.solver.payouts(game.moments[0].state), game.payout))
    return "\n\n".join(parts)


def season(study: Season) -> str:
    parts = ["This season holds simulated games."] if study.simulated else []
    for show in SHOWS.values():
        games = [game for game in study.games if game.show == show.name]
        rows = [
            (
                one_line(label(game)),
                *(amount(game, figure) for figure in (game.skill, game.luck, game.payout)),
                str(game.luck_rank or ""),
                risk_spans(game),
            )
            for game in sorted(games, key=lambda game: game.skill_rank or len(games) + 1)
        ]
        if rows:
            header = (show.title, "Skill", "Luck", "Payout", "Luckiest", "Bet is best at risk")
            parts.append(_table([header, *rows]))
    tables: dict[tuple[str, ...], list[tuple[str, ...]]] = {
        ("Attitude", "Bets matched"): [
            (match.utility, f"{match.matched} of {match.bets}") for match in study.matches
        ],
        ("Rating", "Claimed", "Right", "95% interval"): [
            (
                each.rating,
                percent(each.claimed),
                f"{each.right} of {each.reveals}",
                f"{percent(each.observed.low)} to {percent(each.observed.high)}",
            )
            for each in study.calibration
        ],
        ("Offer to", "Offer", "Playing on", "Range's prize"): [
            (
                one_line(label(offer)),
                *map(money, (offer.amount, offer.playing_on, offer.range_prize)),
            )
            for offer in study.offers
        ],
    }
    parts += [_table([header, *rows]) for header, rows in tables.items() if rows]
    return "\n\n".join(parts)


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
