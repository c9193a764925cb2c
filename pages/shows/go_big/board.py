"""The board, drawn as a loop, and the fields that edit it."""

import re
from collections import defaultdict
from typing import cast

import streamlit as st
from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.episode import Episode
from gameshow_core.go_big.rules import (
    CAR,
    CASH,
    FEWEST_SIDES,
    GoBig,
    Kind,
    Phase,
    Position,
    Space,
    write_board,
)
from gameshow_core.params import MINUS
from gameshow_core.words import short_money
from pages.widgets import fields, text
from pages.widgets.markup import Edit, button, classes, tag

PRESETS = {CASH: "cash", CAR: "the car"}
_NEW_PRIZE = 500.0


def rules_of(episode: Episode) -> GoBig:
    return cast(GoBig, episode.rules)


def holds(space: Space, sign: str) -> str:
    if space.kind is Kind.PRIZE:
        return short_money(space.amount, sign)
    return "Go Big" if space.kind is Kind.GO_BIG else "Go Home"


def loop(episode: Episode, state: Position) -> Markup:
    """Clockwise round the edge of a grid, from Go Big at the top left."""
    rules = rules_of(episode)
    half = max((rules.loop + 1) // 2, 4) + 2  # columns plus rows
    columns, rows = half - half // 2, half // 2
    edge = (
        [(1, column) for column in range(1, columns)]
        + [(row, columns) for row in range(1, rows)]
        + [(rows, column) for column in range(columns, 1, -1)]
        + [(row, 1) for row in range(rows, 1, -1)]
    )
    faces = defaultdict(list)
    for landing in rules.landings(state):
        faces[landing.space.number].append(tag("i", landing.face))
    tiles = []
    for space, (row, column) in zip(rules.spaces(state), edge, strict=False):
        here = space.number == state.space
        words, stands = holds(space, episode.sign), not state.over or state.phase is Phase.STOPPED
        tiles.append(
            tag(
                f"div.gs-space.{space.kind.name.lower()}"
                + classes(here=here and stands, ended=here and not stands),
                tag("small", space.number),
                tag("span.gs-piece", "♟\ufe0e") if here and stands else words,
                tag("span.gs-faces", *faces[space.number]),
                style=f"grid-area:{row}/{column}",
            )
        )
    centre = tag(
        "div.gs-centre",
        tag("span.gs-note", "Bank"),
        tag("b", episode.money(rules.bank(state))),
        style=f"grid-area:2/2/{rows}/{columns}",
    )
    name = f"The board. The piece is on space {state.space}."
    size = f"grid-template:repeat({rows},minmax(0,1fr))/repeat({columns},minmax(0,1fr))"
    return tag("div.gs-board", *tiles, centre, role="img", aria_label=name, style=size)


def rule_fields(episode: Episode) -> None:
    rules = rules_of(episode)

    def resized(length: str) -> Edit:
        longer = rules.board + (_NEW_PRIZE,) * limits.BOARD_SPACES
        return {"board": write_board(longer[: int(length)])}

    with fields.row():
        fields.number("Grand prize", "prize", rules.prize, 1_000)
        fields.whole("Sides of the die", "sides", rules.sides, FEWEST_SIDES, limits.DIE_SIDES)
        fields.whole("Spaces", "length", len(rules.board), 1, limits.BOARD_SPACES, resized)
    fields.toggle("A winner keeps the bank", "keep", rules.keep)
    presets = (
        button("gs-button", {"prize": str(prize)}, f"{episode.money(prize)}: {name}")
        for prize, name in PRESETS.items()
    )
    own = button("gs-button", {"board": None, "sides": None}, "The show’s board")
    text.show(tag("div.gs-row", *presets, own))
    text.note("Each space takes an amount, or H for Go Home.")
    spaces = fields.typed("board") or write_board(rules.board).split("-")
    with fields.row(76):
        for index, held in enumerate(spaces[: limits.BOARD_SPACES]):

            def write(typed: str, index: int = index) -> Edit:
                typed = re.sub(r"[ $£€]|,(?=\d{3}\b)", "", typed).replace("-", MINUS) or "H"
                return {"board": "-".join([*spaces[:index], typed, *spaces[index + 1 :]])}

            st.text_input(
                f"Space {index + 1}", held, **fields.linked(f"space-{index}", held, write)
            )
