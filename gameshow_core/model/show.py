"""A show: the one object that all shared code works from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gameshow_core.model.rules import Rules
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Utility
from gameshow_core.text.query import Params


@dataclass(frozen=True)
class Show:
    name: str  # its path in a link
    title: str
    read_rules: Callable[[Params], Rules[Any]]  # notes problems in the Params; never raises
    solver: Callable[[Any, Utility], Solver[Any]]
    views: tuple[str, ...] = ("live", "strategy")
    currency: str = "usd"
