"""What a table's download holds, where that is more than its cells show (draw/download.js)."""

import json
from collections.abc import Iterable, Mapping
from urllib.parse import quote

from markupsafe import Markup

from pages.widgets.markup import tag


def split(shown: object, columns: Mapping[str, object]) -> Markup:
    """A cell of several figures. Each is saved in a column of its own; "" names the cell's.

    A name with a capital heads its column alone. Any other follows the cell's, in brackets.
    """
    return tag("span", shown, data_columns=json.dumps(columns))


def either(shown: object, figures: Iterable[object], **more: object) -> Markup:
    """A cell of figures that tie, or follow each other."""
    numbered = {
        ("second" if place == 2 else f"no. {place}") * (place > 1): each
        for place, each in enumerate(figures, 1)
    }
    return split(shown, numbered | {name.replace("_", " "): x for name, x in more.items()})


def paged(table: Markup, csv: str) -> Markup:
    """One page of a table, whose download holds them all."""
    return tag("div", table, data_csv=quote(csv, safe=" ,/?="))
