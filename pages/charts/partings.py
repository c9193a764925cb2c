"""One game under several attitudes, with the decisions at which they part."""

from gameshow_core.play.partings import Comparison
from pages.charts import style
from pages.charts.style import Figure


def side_by_side(found: Comparison) -> Figure:
    """Amounts and chances have no common scale, so chances get a strip of their own below."""
    games = list(found.games.values())
    episode, moments = games[0].episode, games[0].moments
    events = [episode.describe(moment.event) if moment.event else "Start" for moment in moments]
    is_split = len({game.episode.utility.is_chance for game in games}) > 1
    traces = []
    for index, (name, game) in enumerate(found.games.items()):
        values = [moment.worth.value for moment in game.moments]
        words = zip(events, map(game.episode.value, values), strict=True)
        sizes = dict.fromkeys((parting.moment for parting in found.partings), 9)
        colour = style.SERIES[index]
        traces.append(
            style.line(
                name,
                range(len(values)),
                values,
                colour,
                style.DASHES[index],
                mode="lines+markers",
                marker={
                    "color": colour,
                    "size": [sizes.get(at, 0) for at in range(len(values))],
                    "opacity": 1,
                },
                yaxis="y2" if is_split and game.episode.utility.is_chance else "y",
                hovertext=[f"{event}: {value}" for event, value in words],
                hoverinfo="text",
                cliponaxis=False,
            )
        )
    priced = [
        t for t, game in zip(traces, games, strict=True) if not game.episode.utility.is_chance
    ]
    top = 1.15 * max([1, *(value for trace in priced for value in trace["y"])])  # room for letters
    amounts = style.money_axis(episode.sign, range=[0, top], nticks=6)
    chances = style.chance_axis(
        range=[0, 1.15], tickvals=[0, 0.5, 1], ticktext=["0%", "50%", "100%"]
    )
    steps = {"dtick": len(moments) // 12 + 1, "tickangle": 0}
    x = style.axis("Events", range=[-0.5, len(moments) - 0.5], **steps)
    bands = [
        style.band(parting.moment - 0.4, parting.moment + 0.4) | {"yref": "paper"}
        for parting in found.partings
    ]
    letters = [
        style.top_label(f"<b>{letter(place)}</b>", parting.moment, style.INK)
        for place, parting in enumerate(found.partings)
    ]
    marks = {"shapes": bands, "annotations": letters, "showlegend": True}
    if not is_split:
        return style.figure(traces, x, chances if episode.utility.is_chance else amounts, **marks)
    above, below = amounts | {"domain": [0.27, 1]}, chances | {"domain": [0, 0.21]}
    return style.figure(traces, x | {"anchor": "y2"}, above, yaxis2=below, **marks)


def letter(place: int) -> str:
    """A, B, … Z, A2: the axis already has numbers."""
    rounds, within = divmod(place, 26)
    return chr(ord("A") + within) + str(rounds + 1) * bool(rounds)
