"""Why the verdict says what it does: each option's sum, on request."""

from dataclasses import replace

from markupsafe import Markup

from gameshow_core.model.utility import Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from gameshow_core.play.working import Working, work_out
from gameshow_core.text.words import percent
from pages.widgets import text
from pages.widgets.markup import table, tag
from pages.widgets.page import Page

_OPEN, _MOST = 4, 16  # options shown at once, and in all


def panel(terms: Utility | None, _page: Page, game: Replay) -> None:
    """`terms` are the verdict's, where those are not the viewer's attitude."""
    episode = replace(game.episode, utility=terms or game.episode.utility)
    rules, solver, state = episode.rules, episode.solver(), game.now.state
    options = {
        (episode.describe(option.event), option.best): rules.apply(state, option.event)
        for option in game.options[:_MOST]
    }
    cards = [
        _card(episode, name, best, work_out(solver, after, episode.amount))
        for (name, best), after in (options or {("From here", False): state}).items()
    ]
    text.heading(
        "The working",
        "Each line’s chance times its worth is what it adds. A worth assumes best play from there.",
    )
    others = tag("details", tag("summary", "Other options"), tag("div.gs-cards", *cards[_OPEN:]))
    text.show(tag("div.gs-cards.wide", *cards[:_OPEN]), others if cards[_OPEN:] else Markup())


def _card(episode: Episode, name: str, is_best: bool, working: Working) -> Markup:
    shown = episode.rounding(working.value, paid=working.payout)
    worth = episode.value if working.payout is None else shown.value
    *parts, allowance = working.parts(shown.digits)

    def figure(part: float) -> str:
        size = f"{abs(part):.1%}" if episode.utility.is_chance else shown.value(abs(part))
        return "−" * (part < 0) + size

    rows = [
        (each.words, percent(each.chance), worth(each.value), figure(part))
        for each, part in zip(working.outcomes, parts, strict=True)
    ]
    if allowance:
        taste = "dislike of" if allowance < 0 else "taste for"
        rows.append((f"Your {taste} risk", "", "", figure(allowance)))
    rows.append(("In all", "", "", worth(working.value)))
    title = ", then ".join([name, *map(episode.describe, working.then)])
    return tag(
        "div.gs",
        tag("h3", title, " ", is_best and tag("span.gs-badge.best", "best")),
        table(title, ("What happens", "Chance", "Worth", "Adds"), rows, [len(rows) - 1]),
    )
