"""The study of a table of games."""

from gameshow_core.play.season_hook import Row
from gameshow_core.season.decided import decisions
from gameshow_core.season.study import Season, study
from gameshow_core.season.table import read_table

__all__ = ["Row", "Season", "decisions", "read_table", "study"]
