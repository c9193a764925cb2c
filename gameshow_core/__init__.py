"""Exact solvers for three game shows. `review` is the way in; docs/python.md lists the rest."""

from gameshow_core.errors import BadInput
from gameshow_core.report import Review, review

__all__ = ["BadInput", "Review", "review"]
