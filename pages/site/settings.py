"""A page's settings and credit, for whatever is downloaded from it."""

from collections.abc import Iterator, Mapping
from typing import Any

from gameshow_core.model.fields import parameters_of, values_of
from gameshow_core.model.parameters import Number, OneOf, Parameter, Whole
from gameshow_core.model.risk import described
from gameshow_core.shows import SHOWS
from pages.widgets.page import Declared, Page
from pages.widgets.site import NAME


def caption(page: Page, declared: tuple[Declared, ...]) -> dict[str, str]:
    """Every rule that is one figure, and whatever else is not as it usually is."""
    episode, own = page.episode, [each for each in declared if isinstance(each, Parameter)]
    said = list(_said(own, page.values))
    credit, attitude = f"Computed by {NAME}", ""
    # A season only carries a game; those that it studies have settings of their own.
    if page.name in SHOWS or ("show" in page.typed and page.name != "season"):
        credit = f"{episode.show.credit} {credit}".strip()
        rules = _said(parameters_of(episode.rules), values_of(episode.rules))
        said = [page.title, *rules, *said]
        if page.name != "utilities":  # whose charts name the attitudes that they compare
            attitude = f"Attitude: {described(episode.utility)}"
    return {"settings": " · ".join(said), "attitude": attitude, "credit": credit}


def _said(parameters: Any, values: Mapping[str, Any]) -> Iterator[str]:
    for parameter in parameters:
        value = values[parameter.name]
        if not parameter.label or value is None or parameter.name == "part":
            continue
        if isinstance(parameter, OneOf):
            yield f"{parameter.label}: {parameter.options[parameter.write(value)]}"
        elif isinstance(parameter, Number | Whole):
            yield f"{parameter.label}: {value:,.10g}"
        elif value != parameter.default:
            yield f"{parameter.label}: {parameter.write(value)}"
