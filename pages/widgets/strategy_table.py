"""Any show's strategy table: its decisions down the side, and the compared attitudes across."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

import streamlit as st
from markupsafe import Markup, escape

from gameshow_core.cribs.ladder import family_of
from gameshow_core.model.parameters import Flag
from gameshow_core.model.risk import described
from gameshow_core.model.show import Dilemma
from gameshow_core.model.utility import Crra, Utility
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.play.dilemmas import Dilemmas, dilemmas
from gameshow_core.play.episode import Episode
from gameshow_core.play.strategy_table import Flip, choices, flips, has_one_prize
from gameshow_core.text import words
from gameshow_core.text.numbers import MINUS
from pages.widgets import fields, text
from pages.widgets.actions import change
from pages.widgets.compared import COMPARED, pickers
from pages.widgets.markup import button, table, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import SAVINGS, wealth_of
from pages.widgets.tables import either, split

_SWEEP = Flag("sweep", False)
_TIED = 3  # options that a cell names
_TINTS = 4

Choices = Mapping[str, Mapping[Dilemma, tuple[str, ...]]]  # by attitude


def draw(page: Page) -> str:
    episode, found = page.episode, dilemmas(page.episode)
    if not (rows := [row for kind in found.kinds.values() for row in kind]):
        return text.finding("Under these rules there is nothing to decide.")
    wealth, compared = _at_one_wealth(page)
    chosen = {
        name: dict(zip(rows, choices(episode.show, rows, utility), strict=True))
        for name, utility in compared.items()
    }
    parted = sum(not set.intersection(*({*each[row]} for each in chosen.values())) for row in rows)
    if not parted and has_one_prize(episode):
        line = text.finding(
            "No attitude to risk matters here. The game ends in its one prize or in nothing, so "
            "they all want the best chance of it."
        )
        text.show(*_tables(episode, found, {"Best": next(iter(chosen.values()))}, {}))
        return line
    of = f"the game’s {len(rows)}" if found.is_whole else f"these {len(rows)}"
    line = text.finding(f"The attitudes part at {parted or 'none'} of {of} decisions.")
    if not (found.is_whole or episode.show.dilemmas):
        text.note("They are the closest calls among the usual positions, the closest first.")
    with (slot := st.empty()):
        text.show(*_tables(episode, found, chosen, {}))
    fields.show("savings", fields.declared(page, SAVINGS, wealth), width=220)
    text.note(
        "Caution runs from −2 to 10: 0 plays the averages, and 2 is “Cautious”. It is found to a "
        "tenth, and weighs the prizes against this wealth in every column. "
        "Each row opens its own position"
        + ("." if found.is_whole else ", one of many: the live view covers them all.")
    )
    if _is_slow(episode) and not page[_SWEEP]:
        label = "Solve this large game at every caution"
        text.show(button("gs-button", change({_SWEEP.name: "yes"}), label))
        return line
    flipping = dict(zip(rows, flips(episode.show, rows, wealth), strict=True))
    with slot:
        text.show(*_tables(episode, found, chosen, flipping))
    return line


def _at_one_wealth(page: Page) -> tuple[float, dict[str, Utility]]:
    """The box's wealth, or else the first caution's; and those compared, with that wealth."""
    cautions = [each for each in page[COMPARED].values() if isinstance(each, Crra)]
    wealth = wealth_of(page, cautions[0].wealth if cautions else Crra.wealth)
    compared: dict[str, Utility] = {}
    for name, utility in page[COMPARED].items():
        if isinstance(utility, Crra):
            compared[described(Crra(utility.risk))] = Crra(utility.risk, wealth)
        else:
            compared[name] = utility
    return wealth, compared


def _is_slow(episode: Episode) -> bool:
    return not episode.show.dilemmas and family_of(episode.show)(episode.solver()).is_heavy


def _tables(
    episode: Episode, found: Dilemmas, chosen: Choices, flipping: Mapping[Dilemma, Sequence[Flip]]
) -> list[Markup]:
    parts = []
    for kind, rows in found.kinds.items():
        leaders = dict.fromkeys(each[row][0] for row in rows for each in chosen.values())
        tints = dict(zip(leaders, count(), strict=False))
        cells = [
            (
                _position(episode, row),
                *(_choice(episode, each[row], tints) for each in chosen.values()),
                *([_flips(episode, flipping[row])] if flipping else []),
            )
            for row in rows
        ]
        header = ("Position", *chosen, *["As caution grows"] * bool(flipping))
        style = "gs-prose.gs-stacked.gs-whole-table" + ".gs-flips" * bool(flipping)
        parts += [tag("h2", kind), table(f"Strategy: {kind}", header, cells, style=style)]
    return parts


def _position(episode: Episode, row: Dilemma) -> Markup:
    game = replace(episode, rules=row.rules, log=row.log, view="live", practice=None, title="")
    game = replace(game, seat=row.seat)
    return tag("a", row.words, href=f".{game.link}", data_go=True)


def _choice(episode: Episode, best: Sequence[str], tints: Mapping[str, int]) -> Markup:
    named = [episode.describe(event) for event in best[:_TIED]]
    said = words.listed(named) if len(best) <= _TIED else f"{named[0]}, or {len(best) - 1} others"
    return either(tag(f"span.gs-option.tint-{tints[best[0]] % _TINTS}", said), named)


def _flips(episode: Episode, found: Sequence[Flip]) -> Markup:
    if not found:
        return split("The same at every caution", {})
    said, columns = [escape(episode.describe(found[0].before))], dict[str, object]()
    columns["Boldest choice"] = episode.describe(found[0].before)
    for place, flip in enumerate(found, 1):
        after, number = episode.describe(flip.after), f" {place}" * (place > 1)
        said.append(
            tag("span", f"{after} from caution ", tag("b", f"{flip.risk:g}".replace("-", MINUS)))
        )
        columns |= {f"Next choice{number}": after, f"From caution{number}": flip.risk}
    return split(Markup(", then ").join(said), columns)


def _draw_alone(page: Page) -> str:
    pickers(page)
    return draw(page)


PARAMETERS = (SAVINGS, _SWEEP)
PART = View("Strategy table", _draw_alone, (COMPARED, *PARAMETERS), idle=[ATTITUDE])
