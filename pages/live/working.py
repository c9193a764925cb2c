"""Why the verdict says what it does: each option's sum, on request."""

from dataclasses import replace

from markupsafe import Markup

from gameshow_core.model.parameters import Text
from gameshow_core.model.rules import Choice
from gameshow_core.model.solver import Option
from gameshow_core.model.utility import Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay, replay
from gameshow_core.play.working import Working, work_out
from gameshow_core.text.words import count, percent
from pages.widgets import fields, long_shot, text
from pages.widgets.markup import table, tag
from pages.widgets.page import Page

OPTION = Text("why", "")  # one of those that are not shown at once
_OPEN = 4


def panel(terms: Utility | None, page: Page, game: Replay) -> None:
    """`terms` are the verdict's, where those are not the viewer's attitude."""
    episode = replace(game.episode, utility=terms or game.episode.utility)
    if episode.show.for_the_win and isinstance(game.turn, Choice) and not game.turn.is_secret:
        game = replay(episode := replace(episode, seat=game.turn.by))  # whose choice it is
    rules, solver, state = episode.rules, episode.solver(), game.now.state
    options = game.options
    if game.choice and game.choice.is_secret and game.now.position:
        options = ()  # they are as of the start, and the verdict has moved on

    def card(option: Option) -> Markup:
        working = work_out(solver, rules.apply(state, option.event), episode.amount)
        return _card(episode, episode.describe(option.event), option.best, working)

    value = "the chance of the goal from there" if episode.utility.is_chance else "its worth"
    text.heading("The working", f"Each line adds its chance times {value}, with best play.")
    cards = [card(option) for option in options[:_OPEN]]
    cards = cards or [_card(episode, "From here", False, work_out(solver, state, episode.amount))]
    text.show(tag("div.gs-cards.wide", *cards))
    if others := {option.event: option for option in options[_OPEN:]}:
        chosen = others.get(page.values.get(OPTION.name, ""), options[_OPEN])
        names = {
            event: f"{place}. {episode.describe(event)}: {episode.value(option.value)}"
            for place, (event, option) in enumerate(others.items(), _OPEN + 1)
        }
        label = f"The other {count(len(others), 'option')}"
        fields.show("why", fields.choice(label, OPTION.name, chosen.event, names), width=280)
        text.show(card(chosen))
    if options and not episode.show.for_the_win:  # with one prize, no shot is more tempting
        long_shot.card(episode)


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
    header = (
        "What happens",
        "Chance",
        "Goal then" if episode.utility.is_chance else "Worth",
        "Adds",
    )
    title = ", then ".join([name, *map(episode.describe, working.then)])
    return tag(
        "div.gs",
        tag("h3", title, " ", is_best and tag("span.gs-badge.best", "best")),
        table(title, header, rows, [len(rows) - 1]),
    )
