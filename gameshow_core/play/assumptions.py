"""The settings that some figures rest on, as a sentence for whoever sees them without the page."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from gameshow_core.compute.memory import memo
from gameshow_core.model.fields import parameters_of, values_of
from gameshow_core.model.parameters import Amount, OneOf, Parameter
from gameshow_core.model.rules import Rules
from gameshow_core.model.show import Show
from gameshow_core.play.episode import Episode

ATTITUDE = "utility"  # its name among the rules'


def assumptions(episode: Episode, but: Collection[str] = (), more: Iterable[str] = ()) -> str:
    """ "assuming that …": the rules and the attitude, but for those named, and `more` clauses."""
    clauses = dict(_rules(episode.show, episode.rules, episode.currency))
    if not episode.show.for_the_win:
        who = episode.rules.seat_name(episode.seat) if episode.has_rivals else "the player"
        clauses[ATTITUDE] = f"{who} {episode.utility.aim(episode.amount)}"
    said = [*(clause for name, clause in clauses.items() if name not in but), *more]
    *first, last = [clause for clause in said if clause] or [""]
    return last and f"assuming that {'; '.join([*first, 'and ' * bool(first) + last])}"


@memo(256)
def _rules(show: Show, rules: Rules[Any], currency: str) -> Mapping[str, str]:
    episode = Episode(show, rules, show.utility, (), currency)
    if show.clauses:
        return show.clauses(rules, episode.amount)
    values = values_of(rules)
    return {
        each.name: f"“{each.label or each.name}” is {_shown(episode, each, values[each.name])}"
        for each in parameters_of(rules)
    }


def _shown(episode: Episode, parameter: Parameter[Any], value: Any) -> str:
    if isinstance(parameter, Amount):
        return episode.amount(value)
    if isinstance(parameter, OneOf):
        return parameter.options[parameter.write(value)].lower() or parameter.write(value)
    return value if isinstance(value, str) else parameter.write(value)
