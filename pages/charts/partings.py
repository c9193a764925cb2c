"""One game under several attitudes, with the decisions at which they part."""

from gameshow_core.play.partings import Comparison
from pages.charts import style
from pages.charts.style import Figure


def side_by_side(found: Comparison, in_chances: bool) -> Figure:
    """Amounts and chances have no common scale, so this draws the attitudes of one kind."""
    first = next(iter(found.games.values()))
    episode, moments = first.episode, first.moments
    events = [episode.describe(moment.event) if moment.event else "Start" for moment in moments]
    parted = {parting.moment for parting in found.partings}
    traces = []
    for (name, game), colour, dash in zip(
        found.games.items(), style.SERIES, style.DASHES, strict=False
    ):
        if game.episode.utility.is_chance != in_chances:
            continue
        values = [moment.worth.value for moment in game.moments]
        words = zip(events, map(game.episode.value, values), strict=True)
        sizes = [9 * (at in parted) for at in range(len(values))]
        looks = {
            "mode": "lines+markers",
            "marker": {"color": colour, "size": sizes, "opacity": 1},
            "hovertext": [f"{event}: {value}" for event, value in words],
            "hoverinfo": "text",
            "cliponaxis": False,
        }
        traces.append(style.line(name, range(len(values)), values, colour, dash, **looks))
    top = 1.15 * max([1, *(value for trace in traces for value in trace["y"])])  # room for letters
    y = style.money_axis(episode.sign, "Worth as a sure amount", range=[0, top], nticks=6)
    if in_chances:
        ticks = {"tickvals": [0, 0.5, 1], "ticktext": ["0%", "50%", "100%"]}
        y = style.chance_axis("Chance of the goal", range=[0, top], **ticks)
    steps = {"dtick": len(moments) // 12 + 1, "tickangle": 0}
    x = style.axis("Events", range=[-0.5, len(moments) - 0.5], **steps)
    bands = [style.band(at - 0.4, at + 0.4) for at in sorted(parted)]
    letters = [
        style.top_label(f"<b>{letter(place)}</b>", at, style.INK)
        for place, at in enumerate(sorted(parted))
    ]
    return style.figure(traces, x, y, shapes=bands, annotations=letters, showlegend=True)


def letter(place: int) -> str:
    """A, B, … Z, A2: the axis already has numbers."""
    rounds, within = divmod(place, 26)
    return chr(ord("A") + within) + str(rounds + 1) * bool(rounds)
