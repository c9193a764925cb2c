"""HTML in which text is always text: only what `tag` itself builds goes in unescaped."""

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from html import escape

from markupsafe import Markup

from gameshow_core.text.words import Shown
from pages.widgets.actions import Action, change

HOLE = "\0hole\0"  # in markup that is built once and `filled` many times
_VOID = {"img", "input"}


@lru_cache(maxsize=2048, typed=True)  # most of a page's tags were on the page before it
def _ends(selector: str, /, **attributes: Hashable) -> tuple[str, str]:
    name, _, styles = selector.partition(".")
    styles = styles.replace(".", " ").strip()
    html = f'<{name} class="{styles}"' if styles else f"<{name}"
    for attribute, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            html += f' {attribute.replace("_", "-")}="{text}"'
    return f"{html}>", "" if name in _VOID else f"</{name}>"


def _text(value: object) -> str:
    return value if type(value) is Markup else escape(str(value))


def tag(selector: str, /, *children: object, **attributes: Hashable) -> Markup:
    """`tag("a.card.wide", "text", data_event="y4")`. None and False are left out."""
    opening, closing = _ends(selector, **attributes)
    parts = [opening]
    for child in children:
        if child is not None and child is not False:
            parts.append(child if type(child) is Markup else escape(str(child)))
    parts.append(closing)
    return str.__new__(Markup, "".join(parts))


class Pieces(list[str]):
    """Markup that is not joined up yet, so that pages can share what they have in common."""

    def joined(self) -> Markup:
        return str.__new__(Markup, "".join(self))


def around_holes(markup: Markup) -> list[str]:
    return str.split(markup, HOLE)


def filled(frame: Sequence[str], *contents: object) -> Pieces:
    """What `tag` would have built with these in the holes, in the order of the HTML."""
    pieces = Pieces(frame[:1])
    for content, after in zip(contents, frame[1:], strict=True):
        if isinstance(content, Pieces):
            pieces += content
        else:
            pieces.append(_text(content))
        pieces.append(after)
    return pieces


def classes(**switches: object) -> str:
    """A suffix for `tag`'s name, from the classes that are on."""
    return "".join([f".{name}" for name, on in switches.items() if on])


def button(name: str, action: Action, /, *children: object, **attributes: Hashable) -> Markup:
    """A button that acts in the browser."""
    return tag(
        f"button.{name}", *children, type="button", data_action=json.dumps(action), **attributes
    )


def _cell(value: object) -> str:
    exact = f' data-exact="{value.exact:.12g}"' if type(value) is Shown else ""
    return f"<td{exact}>{_text(value)}</td>"


def table(
    label: str,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    marked: Iterable[int] = (),
    style: str = "",
) -> Markup:
    """Each row's first cell names it."""
    marks = set(marked)
    body = [
        tag(
            "tr" + classes(marked=index in marks),
            tag("th", first, scope="row"),
            Markup("".join([_cell(cell) for cell in cells])),
        )
        for index, (first, *cells) in enumerate(rows)
    ]
    head = tag("tr", *(tag("th", name, scope="col") for name in header))
    grid = tag("table", tag("thead", head), tag("tbody", *body))
    save = tag(
        "button.gs-quiet", "CSV", type="button", data_table=True, aria_label=f"Save as CSV: {label}"
    )
    return tag(f"div.gs-table.{style}", grid, save, tabindex=0, role="group", aria_label=label)


def figures(items: Mapping[str, str]) -> Markup:
    """A row of headline numbers."""
    cards = (tag("div", tag("dt", name), tag("dd", value)) for name, value in items.items())
    return tag("dl.gs-figures", *cards)


def tabs(label: str, param: str, names: Mapping[str, str], chosen: str) -> Markup:
    """One choice, kept in the link."""
    buttons = (
        button("gs-tab", change({param: value}), name, aria_pressed=str(value == chosen).lower())
        for value, name in names.items()
    )
    return tag("div.gs-tabs", *buttons, role="group", aria_label=label)
