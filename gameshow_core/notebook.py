"""A game as a Plotly figure. The core's one module that draws; it is imported only on request."""

from html import escape

import plotly.graph_objects as go

from gameshow_core.play.replay import Moment, Replay
from gameshow_core.play.story import heading, named, story, why

# Colour and shape of the point that each kind of event leads to.
_MARKS = {
    "Luck": ("#4338ca", "circle"),
    "Best decision": ("#066b50", "diamond"),
    "Other decision": ("#b3301f", "x"),
}
_LINE, _VEIL = "#4338ca", "rgba(67, 56, 202, 0.09)"


def trajectory(game: Replay) -> go.Figure:
    """The value after each step, with luck and decisions told apart."""
    episode, moments = game.episode, game.moments
    names = [_text(named(episode, each)) for each in moments]
    steps, values = list(range(len(moments))), [each.worth.value for each in moments]
    hovers = [
        f"<b>{name}</b><br>{_detail(game, m)}" for name, m in zip(names, moments, strict=True)
    ]
    figure = go.Figure()
    if episode.has_rivals and not episode.has_attitude:  # so their payouts are on the same scale
        for seat in (seat for seat in episode.seats if seat != episode.seat):
            paid = [game.solver.paid(each.state, seat) for each in moments]
            name = _text(episode.rules.seat_name(seat))
            figure.add_scatter(x=steps, y=paid, name=name, mode="lines", line_dash="dot")
    figure.add_scatter(
        x=steps,
        y=values,
        name="Value",
        mode="lines+markers",
        line_color=_LINE,
        fill="tozeroy",
        fillcolor=_VEIL,
        hovertext=hovers,
        hoverinfo="text",
        showlegend=False,
    )
    for kind, (colour, symbol) in _MARKS.items():
        if marked := [step for step in steps[1:] if _kind(moments[step]) == kind]:
            figure.add_scatter(
                x=marked,
                y=[values[step] for step in marked],
                name=kind,
                mode="markers",
                marker={"color": colour, "symbol": symbol, "size": 8 if kind == "Luck" else 12},
                hoverinfo="skip",
                cliponaxis=False,
            )
    scale = {"tickformat": ".3~%"} if episode.utility.is_chance else {"tickprefix": episode.sign}
    x = {"tickvals": steps, "ticktext": names, "range": [-0.4, len(steps) - 0.6], "showgrid": False}
    y = {"title": episode.utility.measure, "rangemode": "tozero", "separatethousands": True}
    return figure.update_layout(
        template="plotly_white",
        height=440,
        title={"text": _text(heading(episode)), "subtitle_text": _text(story(game))},
        xaxis={**x, "zeroline": False, "ticklabelstandoff": 8},
        yaxis={**y, **scale},
        legend={"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"},
        hovermode="x",
    )


def _text(words: str) -> str:
    """Plotly reads tags in text, and what stands between two dollar signs as mathematics."""
    return escape(words, quote=False).replace("$", "&#36;")


def _kind(moment: Moment) -> str:
    if not moment.judgement:
        return "Luck"
    return "Best decision" if moment.judgement.chosen.best else "Other decision"


def _detail(game: Replay, moment: Moment) -> str:
    episode = game.episode
    lines = [episode.value(moment.worth.value)]
    if moment.judgement:
        lines.append(why(episode, moment.judgement))
    elif moment.event:
        lines.append(f"Luck: {episode.change(moment.luck)}")
    return "<br>".join(map(_text, lines))
