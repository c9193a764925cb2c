"""The board, drawn as a loop, and the fields that edit it."""

from collections import defaultdict
from functools import lru_cache
from typing import cast

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.compute.memory import memo
from gameshow_core.go_big.rules import (
    CAR,
    CASH,
    SPACES,
    GoBig,
    Kind,
    Phase,
    Position,
    Space,
    write_board,
)
from gameshow_core.model.parameters import Numbers
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import short_money, to_the_cent
from pages.widgets import fields, text
from pages.widgets.actions import change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page

PRESETS = {CASH: "cash", CAR: "the car"}
_NEW_PRIZE = "500"


def rules_of(episode: Episode) -> GoBig:
    return cast(GoBig, episode.rules)


def holds(space: Space, sign: str) -> str:
    if space.kind is Kind.PRIZE:
        return short_money(space.amount, sign)
    return "Go Big" if space.kind is Kind.GO_BIG else "Go Home"


@memo(256)  # a tap draws the board that it looked ahead to, and a room's followers share theirs
def loop(rules: GoBig, state: Position, sign: str) -> Markup:
    """Clockwise round the edge of a grid, from Go Big at the top left."""
    rows, columns, edge = _grid(rules.loop)
    faces: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for face, space in enumerate(rules.within_reach(state), 1):
        faces[space.number] += (face,)
    piece = "here" if not state.over or state.phase is Phase.STOPPED else "ended"
    tiles = [
        _tile(space, sign, piece * (space.number == state.space), faces[space.number], at)
        for space, at in zip(rules.spaces(state), edge, strict=False)
    ]
    centre = tag(
        "div.gs-centre",
        tag("span.gs-note", "Bank"),
        tag("b", to_the_cent(rules.bank(state), sign)),
        style=f"grid-area:2/2/{rows}/{columns}",
    )
    name = f"The board. The piece is on space {state.space}."
    size = f"grid-template:repeat({rows},minmax(0,1fr))/repeat({columns},minmax(0,1fr))"
    return tag("div.gs-board", *tiles, centre, role="img", aria_label=name, style=size)


def _grid(spaces: int) -> tuple[int, int, list[tuple[int, int]]]:
    half = max((spaces + 1) // 2, 4) + 2  # columns plus rows
    columns, rows = half - half // 2, half // 2
    edge = (
        [(1, column) for column in range(1, columns)]
        + [(row, columns) for row in range(1, rows)]
        + [(rows, column) for column in range(columns, 1, -1)]
        + [(row, 1) for row in range(rows, 1, -1)]
    )
    return rows, columns, edge


@lru_cache(maxsize=1024)
def _tile(
    space: Space, sign: str, piece: str, faces: tuple[int, ...], at: tuple[int, int]
) -> Markup:
    return tag(
        f"div.gs-space.{space.kind.name.lower()}.{piece}",
        tag("small", space.number),
        tag("span.gs-piece", "♟\ufe0e") if piece == "here" else holds(space, sign),
        tag("span.gs-faces", *(tag("i", face) for face in faces)),
        style=f"grid-area:{at[0]}/{at[1]}",
    )


def rule_fields(page: Page) -> None:
    episode, rules = page.episode, rules_of(page.episode)
    spaces = fields.typed_items(page, SPACES.name, write_board(rules.board))[: limits.BOARD_SPACES]
    longer = spaces + [_NEW_PRIZE] * limits.BOARD_SPACES
    lengths = {
        str(length): change(board="-".join(longer[:length]))
        for length in range(1, limits.BOARD_SPACES + 1)
    }
    fields.rule_fields(page, fields.select("Spaces", str(len(spaces)), lengths), but=[SPACES.name])
    presets = (
        button("gs-button", change(prize=str(prize)), f"{episode.money(prize)}: {name}")
        for prize, name in PRESETS.items()
        if "prize" not in page.idle
    )
    own = button("gs-button", change(board=None, sides=None), "The show’s board")
    text.show(tag("div.gs-row", *presets, own))
    text.note(SPACES.help)
    labels = (f"Space {number}" for number in range(1, len(spaces) + 1))
    amounts = Numbers(SPACES.name, ())
    boxes = fields.boxes(labels, SPACES.name, spaces, amounts, words=["H"], nudged=False)
    fields.show("board", boxes, width=76)
