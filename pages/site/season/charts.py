"""The chart of a show's games in a season."""

from collections.abc import Iterable, Sequence

from gameshow_core.season.study import Game
from gameshow_core.season.summary import Summary
from gameshow_core.season.wording import label
from gameshow_core.text.words import CURRENCIES, money, percent
from pages.charts import names, style
from pages.charts.style import Figure

_ALL_NAMED = 8  # of more games than this, only the outermost are named


def won(summary: Summary) -> Figure:
    """The gap between the first two bars is their decisions', and the rest is not their doing."""
    bars = {
        "Best play averages": summary.best,
        "Their play averages": summary.best - summary.cost,
        "They won": summary.won,
    }
    sign, means = summary.sign, list(bars.values())
    words = [money(each, sign) if sign else percent(each) for each in means]
    colours = [style.SERIES[2], style.ACCENT, style.SERIES[1]]
    trace = style.bars("A game", means, list(bars), colours, orientation="h", text=words)
    x = style.money_axis(sign) if sign else style.chance_axis()
    return style.figure([trace], x, style.axis(autorange="reversed"))


def luck_and_skill(games: Sequence[Game], in_chances: bool) -> Figure:
    known = [(g, g.luck, g.skill) for g in games if g.luck is not None and g.skill is not None]
    luck, skill = [each[1] for each in known], [each[2] for each in known]
    hover = names.hovering(label(game) for game, *_ in known)
    trace = style.dots("Games", luck, skill, **hover)
    named: Iterable[int] = range(len(known))
    if len(known) > _ALL_NAMED:
        trace["marker"] |= {"size": 6, "opacity": 0.6}
        ends = (luck.index(max(luck)), skill.index(min(skill)), luck.index(min(luck)))
        named = dict.fromkeys(ends)
    xs, ys = names.roomy(luck), names.roomy(skill)

    def axis(title: str, ends: names.Range) -> dict[str, object]:
        looks = {"range": list(ends), "zeroline": True, "zerolinecolor": style.LINE}
        if in_chances:
            return style.chance_axis(title, **looks)
        return style.money_axis("", f"{title} ({CURRENCIES[games[0].currency]})", **looks)

    labels = names.placed([(game.name, x, y) for game, x, y in known], named, xs, ys)
    return style.figure([trace], axis("Luck", xs), axis("Decisions", ys), annotations=labels)
