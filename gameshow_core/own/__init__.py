"""Shows from files, and the optional parts that such a file may import.

A file is code, so it is never named by a link or taken from an upload.
"""

from gameshow_core.model.parameters import Amount, Number, OneOf, Whole
from gameshow_core.model.show import Example
from gameshow_core.model.solver import Solver, Worth
from gameshow_core.model.ties import best_of
from gameshow_core.own.loading import load_show, load_shows_from_environment

__all__ = [
    "Amount",
    "Example",
    "Number",
    "OneOf",
    "Solver",
    "Whole",
    "Worth",
    "best_of",
    "load_show",
    "load_shows_from_environment",
]
