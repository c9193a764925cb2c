"""A crib followed from its sentence alone, as a viewer would, and valued by a plain walk.

A reader turns a sentence into a policy. It must understand every word, or it fails.
"""

import re
from functools import cache
from math import inf

from gameshow_core.model.rules import Chance, Over
from tests.support.gambles import mix, sure

AMOUNT = r"[$£]([\d,]+(?:\.\d+)?)"


def walk(rules, utility, policy, remember=lambda memory, before, event: None):
    """`remember` keeps what a player knows that the state does not."""

    @cache
    def value(state, memory):
        def after(event):
            return value(rules.apply(state, event), remember(memory, state, event))

        turn = rules.turn(state)
        if isinstance(turn, Over):
            return sure(utility, turn.payout)
        if not isinstance(turn, Chance):
            return after(policy(state, memory))
        values, chances = zip(*((after(e), p) for e, p in turn.outcomes if p), strict=True)
        return mix(utility, values, chances)

    return value(rules.start(), None)


def sentences(rule):
    return rule.removesuffix(".").split(". ")


def items(text):
    return re.split(", | or | and ", text)


def amount(text):
    return float(text.replace(",", ""))


def lucky13(rule, mix):
    """The Lucky Number."""
    total = bet = None
    for line in sentences(rule.replace("−", "-")):
        if found := re.fullmatch(r"Count (\d) for a Sure(?: and (-?\d) for an Unsure)?", line):
            total = int(found[1]) * mix.sure + int(found[2] or 0) * mix.unsure
            continue
        how, edge, number = re.fullmatch(r"(Always|Under|From) (\S+, )?bet on (\d+)", line).groups()
        if how == "Always" or (total >= int(edge[:-2])) == (how == "From"):
            bet = int(number)
    return bet


def go_big(rule, rules, utility):
    def condition(text):
        if text == "you are past Go Big":
            return lambda state, is_past: is_past
        if found := re.fullmatch(r"Go Big is (\d+) or more spaces ahead", text):
            return lambda state, _: len(rules.board) + 1 - state.space >= int(found[1])
        if found := re.fullmatch(
            r"(?:all|at least) (\d+) (of the \d+ )?faces would send you home", text
        ):
            return lambda state, _: rules.go_home_chance(state) * rules.sides > int(found[1]) - 0.5
        if found := re.fullmatch(r"you have won (\d+) prizes or more", text):
            return lambda state, _: len(rules.prizes()) - len(rules.prizes(state)) >= int(found[1])
        least = amount(re.fullmatch(f"the bank holds {AMOUNT} or more", text)[1])
        return lambda state, _: rules.bank(state) >= least

    reasons = {"Never stop.": [], "Stop at the first prize.": [[]]}.get(rule)
    if reasons is None:
        texts = [
            re.fullmatch("(?:Stop as soon as|Also stop if) (.*)", s)[1] for s in sentences(rule)
        ]
        reasons = [[condition(each) for each in re.split(", | and ", text)] for text in texts]

    def policy(state, is_past):
        return "stop" if any(all(c(state, is_past) for c in each) for each in reasons) else "roll"

    def remember(is_past, state, event):
        return bool(is_past or (event.isdigit() and state.space + int(event) > len(rules.board)))

    return walk(rules, utility, policy, remember)


def higher_lower(rule, rules, utility):
    def ranks(text):
        ends = [[rules.labels.index(end) for end in item.split(" to ")] for item in items(text)]
        return [rank for each in ends for rank in range(each[0], each[-1] + 1)]

    swapped, calls = [], {}
    for line in sentences(rule):
        if found := re.fullmatch("Swap a first card of (.*)", line):
            swapped = ranks(found[1])
        elif found := re.fullmatch("Call higher on (.*), and lower on (.*)", line):
            calls |= dict.fromkeys(ranks(found[1]), "higher") | dict.fromkeys(
                ranks(found[2]), "lower"
            )
        elif line != "Keep the first card":
            counting = "On (.*), call the side with more cards left, or lower if they are level"
            calls |= dict.fromkeys(ranks(re.fullmatch(counting, line)[1]))

    def policy(state, _):
        if state.may_swap:
            return "swap" if state.showing in swapped else "keep"
        more = max(("lower", "higher"), key=lambda call: rules.right_cards(state, call))
        return calls[state.showing] or more

    return walk(rules, utility, policy)


def deal(rule, rules, utility):
    def shares(text):
        least = {}
        for item in items(text.replace(" of the average case left", "")) * (text != "no offer"):
            item = item.replace("any round", "rounds 1 to 99")
            pattern = r"(?:any offer|at least ([\d.]+)%) in rounds? (\d+)(?: to (\d+))?"
            percent, first, last = re.fullmatch(pattern, item).groups()
            least |= dict.fromkeys(range(int(first), int(last or first) + 1), float(percent or 0))
        return least

    split = (
        r"Judge each offer as a share of the average case left\. "
        rf"While {AMOUNT} or more is in play, take (.*)\. After that, take (.*)\."
    )
    enough, big, while_big, after = inf, inf, {}, {}
    if found := re.fullmatch(rf"Take the first offer of {AMOUNT} or more\.", rule):
        enough = amount(found[1])
    elif found := re.fullmatch(split, rule):
        big, while_big, after = amount(found[1]), shares(found[2]), shares(found[3])
    elif rule != "Never deal.":
        after = shares(re.fullmatch(r"Take (.*)\.", rule)[1])

    def policy(state, _):
        least = while_big if max(state.left) >= big else after
        percent = least.get(rules.round(len(state.left)))
        wanted = enough if percent is None else state.mean * percent / 100
        return "take" if state.offer >= wanted * (1 - 1e-11) else "refuse"

    return walk(rules, utility, policy)
