"""What the shows add to a season, gathered: their columns, the template and ready seasons."""

from gameshow_core.play.season_hook import Sample, SeasonHook, hook_of
from gameshow_core.shows import SHOWS
from gameshow_core.text.spreadsheet import to_csv


def _hooks() -> list[SeasonHook]:
    return [hook_of(show) for show in SHOWS.values()]


def counting() -> list[SeasonHook]:
    """Of the shows whose rows can do without a link."""
    return [hook for hook in _hooks() if hook.counts]


def columns() -> list[str]:
    own = (column for hook in counting() for column in (*hook.counts, *hook.optional))
    return list(dict.fromkeys(("name", "link", *own)))


def template() -> str:
    header, rows = columns(), (row for hook in _hooks() for row in hook.template())
    return to_csv(header, ([row.get(column, "") for column in header] for row in rows))


def samples() -> dict[str, Sample]:
    return {source: sample for hook in _hooks() for source, sample in hook.samples.items()}
