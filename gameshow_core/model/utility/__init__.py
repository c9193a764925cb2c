"""Attitudes to risk, and their part of a link.

Each class also holds all that the pages say of its kind. A new one goes into UTILITIES, and into
`risk.KINDS` for the picker.
"""

from collections.abc import Collection

from gameshow_core.errors import BadParameter, quoted
from gameshow_core.model.fields import Reading, parameters_of, read_fields, read_one
from gameshow_core.model.parameters import OneOf
from gameshow_core.model.utility.base import Floats, Money, Target, Utility, Win
from gameshow_core.model.utility.kinked import Custom, Debt, Invertible, Loss
from gameshow_core.model.utility.smooth import Cara, Crra
from gameshow_core.text.query import Query

__all__ = [
    "NAMES",
    "PARAMETERS",
    "UTILITIES",
    "Cara",
    "Crra",
    "Custom",
    "Debt",
    "Floats",
    "Invertible",
    "Loss",
    "Money",
    "Target",
    "Utility",
    "Win",
    "checked_utility",
    "read_utility",
    "utility_names",
    "wealth_in",
    "write_utility",
]

UTILITIES: dict[str, type[Utility]] = {
    kind.name: kind for kind in (Money, Win, Target, Crra, Cara, Custom, Debt, Loss)
}
NAMES = tuple(UTILITIES)
PARAMETERS = (
    "utility",
    *(each.name for kind in UTILITIES.values() for each in parameters_of(kind)),
)


def wealth_in(utility: Utility, usual: float = Crra.wealth) -> float:
    """For trying other cautions on the same person."""
    return utility.wealth if isinstance(utility, Crra) else usual


def checked_utility(utility: object) -> Utility:
    """For an argument from Python, where its name or its class is an easy slip."""
    if not isinstance(utility, Utility):
        given = f"the class {utility.__name__}" if isinstance(utility, type) else quoted(utility)
        message = f"utility must be one such as Money() or Crra(risk=2), not {given}."
        raise BadParameter("utility", message)
    return utility


def utility_names(suffix: str = "", taken: Collection[str] = ()) -> dict[str, str]:
    """Each of PARAMETERS as a link spells it.

    A page that compares several utilities numbers them: `utility2`, `risk2`. Where a show's rule
    has taken a name, the utility's is `utility_risk`.
    """

    def free(name: str) -> str:
        return free(f"utility_{name}") if name in taken else name

    return {name: free(name + suffix) for name in PARAMETERS}


def read_utility(query: Query, suffix: str = "", taken: Collection[str] = ()) -> Reading[Utility]:
    names = utility_names(suffix, taken)
    kinds = OneOf(names["utility"], Money.name, options=dict.fromkeys(NAMES, ""))
    kind, unknown = read_one(query, kinds)
    utility, problems = read_fields(query, UTILITIES[kind], names)
    return Reading(utility, unknown + problems)


def write_utility(
    utility: Utility, suffix: str = "", taken: Collection[str] = ()
) -> dict[str, str]:
    names = utility_names(suffix, taken)
    return {names[name]: text for name, text in utility.params().items()}
