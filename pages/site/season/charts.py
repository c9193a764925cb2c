"""The chart of a show's games in a season."""

from collections.abc import Iterable, Sequence

from gameshow_core.season.study import Game
from gameshow_core.season.wording import label
from gameshow_core.text.words import CURRENCIES
from pages.charts import names, style
from pages.charts.style import Figure

_ALL_NAMED = 8  # of more games than this, only the outermost are named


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
