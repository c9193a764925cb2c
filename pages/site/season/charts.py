"""A season's charts."""

from collections.abc import Sequence
from html import escape

from gameshow_core.season.lucky13_study import Calibration, Offer

from gameshow_core.season.study import Game, Match
from gameshow_core.season.wording import label
from pages.charts import style
from pages.charts.style import Figure

_NAMED = 8  # more names than this would cover each other


def _names(items: Sequence[Game | Offer], sides: Sequence[str] = ()) -> dict[str, object]:
    """Plotly reads text as HTML, so names are escaped."""
    names = [escape(label(item)[:60], quote=False) for item in items]
    mode = "markers+text" if len(items) <= _NAMED else "markers"
    looks = {"mode": mode, "textposition": sides or "top center", "cliponaxis": False}
    return {"text": names, "hoverinfo": "text+x+y", **looks}


def luck_and_skill(games: Sequence[Game], sign: str) -> Figure:
    known = [game for game in games if game.luck is not None and game.skill is not None]
    luck = [game.luck or 0 for game in known]
    # Names lean towards the middle, away from the edges.
    sides = ["top left" if 2 * each > min(luck) + max(luck) else "top right" for each in luck]
    trace = style.dots("Games", luck, [game.skill for game in known], **_names(known, sides))
    zero = {"zeroline": True, "zerolinecolor": style.LINE}
    x, y = (style.money_axis("", f"{name} ({sign})", **zero) for name in ("Luck", "Decisions"))
    return style.figure([trace], x, y, margin={"l": 8, "r": 12, "t": 24, "b": 8})


def matched(matches: Sequence[Match]) -> Figure:
    trace = style.bars(
        "Bets matched",
        [match.matched / match.bets for match in matches],
        [f"{match.utility}<br>{match.matched} of {match.bets}" for match in matches],
        orientation="h",
    )
    x = style.chance_axis("Bets matched", range=[0, 1])
    return style.figure([trace], x, style.axis("Attitude", autorange="reversed", showgrid=False))


def came_true(ratings: Sequence[Calibration]) -> Figure:
    names = [f"{each.rating}: {each.right} of {each.reveals}" for each in ratings]
    traces = [
        style.bars("Claimed", names, [each.claimed for each in ratings], style.MUTED),
        style.intervals("Came true, with 95% interval", names, [each.observed for each in ratings]),
    ]
    return style.figure(traces, style.axis(), style.chance_axis("Right", range=[0, 1.05]))


def offers_made(offers: Sequence[Offer]) -> Figure:
    amounts = [offer.amount for offer in offers]
    top = max([*amounts, *(offer.playing_on for offer in offers), 1])
    prizes = [offer.range_prize for offer in offers]
    traces = [
        style.dots("Against playing on", [o.playing_on for o in offers], amounts, **_names(offers)),
        style.dots("Against the range’s prize", prizes, amounts, style.GOLD, "diamond"),
        style.line("A fair offer", [0, top], [0, top], style.MUTED, "dot"),
    ]
    return style.figure(
        traces, style.money_axis("$", "What was at stake"), style.money_axis("$", "Offer")
    )
