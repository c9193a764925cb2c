"""How Lucky 13 works."""

from dataclasses import replace

from gameshow_core.lucky13.analyses.paper import by_range
from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.lucky13.rules import number_of
from gameshow_core.play.episode import Episode
from gameshow_core.play.examples import last_decision
from gameshow_core.text.words import percent, short_money
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.contestant import rules_of
from pages.shows.lucky13.learn.paper import CREDIT
from pages.widgets import fields, lesson
from pages.widgets.lesson import Bar, Lesson, Step
from pages.widgets.markup import tag


def _teach(episode: Episode) -> Lesson:
    # The link's prizes, with one contestant throughout.
    rules = replace(rules_of(episode), ratings=CONTESTANT_B.mix.ratings)
    episode = replace(episode, rules=rules, log=tuple(CONTESTANT_B.log.split("-")))
    best = episode.solver().options(rules.start())[0]
    moral = (
        f"This contestant’s best bet is {bet_name(number_of(best.event))}. It wins a prize "
        f"{percent(best.win_probability, 0)} of the time, and {episode.money(best.expected)} on "
        f"average."
    )
    steps = [_answers(episode), _bet(episode, number_of(best.event)), _offer(episode)]
    return Lesson(steps, moral, CREDIT)


def _answers(episode: Episode) -> Step:
    rules, mix = rules_of(episode), CONTESTANT_B.mix
    chips = tag("div.gs-chips", *(tag("span.gs-chip", rating) for rating in rules.ratings))
    kinds = zip(("Sure", "Unsure", "Guess"), map(rules.chance, "SUG"), strict=True)
    right = (Bar(name, chance, f"{100 * chance:g}% right") for name, chance in kinds)
    return Step(
        f"Answer {QUESTIONS} questions",
        "Each is true or false, and nobody says yet which were right. As you watch, rate each "
        "answer Sure, Unsure or Guess.",
        chips + lesson.bars(right),
        f"This contestant has {mix.sure} Sure, {mix.unsure} Unsure and {mix.guess} Guess.",
    )


def _bet(episode: Episode, best: int) -> Step:
    rules = rules_of(episode)
    rows = (
        Bar(
            f"{row.name} pays {short_money(row.prize, episode.sign)}",
            row.chance,
            percent(row.chance, 0),
            best in row.numbers,
        )
        for row in by_range(rules)
    )
    return Step(
        "Bet on your own score",
        f"Pick a range, and a number in it. A score outside the range wins nothing, even a higher "
        f"one. The exact number adds {episode.money(rules.bonus)}, except on {QUESTIONS}.",
        lesson.bars(rows),
        "The chance that this contestant’s score lands in each range.",
    )


def _offer(episode: Episode) -> Step:
    move = last_decision(episode)
    assert move
    state = move.before
    return Step(
        "Take the offer, or play on",
        f"The answers are revealed one by one, and part-way the producers offer cash to quit. Say "
        f"the bet is on {state.bet}, with {state.right} right out of {state.revealed}, and they "
        f"offer {episode.money(state.offer)}.",
        lesson.choice_bars(episode, state),
        lesson.measure(episode),
    )


PART = lesson.part(_teach, fields.rule_fields)
