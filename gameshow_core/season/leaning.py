"""Which way a season's contestants err."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from gameshow_core.model.utility import Money
from gameshow_core.play.season_hook import Row
from gameshow_core.season.decided import tabulate
from gameshow_core.season.study import Ranking


def leaning(rows: Sequence[Row], ranking: Ranking, show: str) -> str:
    """Of one show's games, by the averages: the kind of decision that is most often wrong."""
    rules = {score.entry.row: score.entry.episode.rules for score in ranking.scores[show]}
    decided = tabulate([row for row in rows if row.number in rules], Money()).rows
    kinds = Counter(
        rules[cast(int, each["row"])].decision(str(each["chosen"]))
        for each in decided
        if each["cost"] and each["grade"] != "ungraded"
    )
    if (wrong := kinds.total()) < 2:
        return ""
    [(kind, most)] = kinds.most_common(1)
    return (
        f"By the averages, {wrong:,} of the {len(decided):,} decisions were wrong. {kind} accounts "
        f"for {'all' if most == wrong else f'{most:,}'} of them."
    )
