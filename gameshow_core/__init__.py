"""Exact solvers for game shows. `review` is the way in; docs/python.md lists the rest."""

from gameshow_core.errors import BadInput
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.rules import Chance, Choice, Over, Rules
from gameshow_core.own import load_show
from gameshow_core.report import Review, review

__all__ = [
    "Amounts",
    "BadInput",
    "Chance",
    "Choice",
    "Over",
    "Review",
    "Rules",
    "load_show",
    "review",
]
