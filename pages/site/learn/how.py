"""How a show works, from what its rules say of themselves, where it has no lesson of its own."""

from inspect import cleandoc

from gameshow_core.model.risk import described
from gameshow_core.play.assumptions import assumptions
from gameshow_core.play.episode import Episode
from gameshow_core.play.examples import last_decision, simulated
from gameshow_core.text.words import percent
from pages.live.scene import worth_words
from pages.shows import rule_fields
from pages.widgets import lesson
from pages.widgets.lesson import Bar, Lesson, Step
from pages.widgets.markup import figures, table, tag


def _teach(episode: Episode) -> Lesson:
    if episode.show.for_the_win:
        return _teach_seats(episode)
    worth = episode.solver().worth(episode.rules.start())
    odds = {
        "Average winnings": episode.money(worth.expected),
        "Chance of a prize": percent(worth.win_probability),
    }
    steps = [
        _game(episode),
        *_choice(episode),
        Step("What it pays", "From the start, with the best choice every time.", figures(odds)),
    ]
    moral = (
        f"Best play for “{described(episode.utility, episode.sign)}”, from the start: "
        f"{worth_words(episode, worth.value)}."
        if episode.has_attitude
        else f"Played as well as it can be, {episode.show.title} wins "
        f"{episode.money(worth.expected)} on average."
    )
    return Lesson(steps, moral)


def _teach_seats(episode: Episode) -> Lesson:
    chances = episode.solver().seats(episode.rules.start())
    names = map(episode.rules.seat_name, episode.seats)
    bars = [Bar(n, c, percent(c), c == max(chances)) for n, c in zip(names, chances, strict=True)]
    seats = Step("What each seat is worth", "Its chance, if it plays its best.", lesson.bars(bars))
    best = max(bars, key=lambda bar: bar.size)
    moral = f"The seat to have is {best.name}, which wins {best.words} of games with best play."
    return Lesson([_game(episode), *_choice(episode), seats], moral, [episode.show.credit])


def _game(episode: Episode) -> Step:
    show = episode.show
    # A docstring's first line is the title.
    told = cleandoc(show.rules.__doc__ or "").partition("\n")[2].strip()
    first, *others = (told or show.line or "Tap what happens, and see the best choice.").split(
        "\n\n"
    )
    values = {each.name: each.write(each.default) for each in show.parameters}
    values |= show.write(episode.rules)
    rows = [(each.label or each.name, values[each.name]) for each in show.parameters]
    rules = table("Rules", ("Rule", "Here"), rows, style="gs-prose") if rows else None
    if show.clauses:  # the same in its own words
        rules = tag("p.gs-note", f"Worked out {assumptions(episode)}.")
    return Step("The game", first, tag("div.gs", *(tag("p", each) for each in others), rules))


def _choice(episode: Episode) -> list[Step]:
    if not (move := last_decision(simulated(episode))):
        return []
    situation = episode.rules.situation(move.before, episode.amount)
    return [
        Step(
            "A choice",
            situation or "Each option is valued exactly, so the best one is known.",
            lesson.choice_bars(episode, move.before),
            f"From a simulated game. {lesson.measure(episode)}",
        )
    ]


PART = lesson.part(_teach, rule_fields)
