"""What to do now, in two lines."""

from dataclasses import replace
from math import ceil

from gameshow_core.lucky13.analyses.advice import CENT, helpful_change, range_chance, smallest_offer
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.lucky13.rules import number_of
from gameshow_core.play.grading import Judgement
from gameshow_core.text.words import at_least, percent
from pages.live.scene import OUT_OF_REACH, Verdict, ending, just_cost, margin, worth_words
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.live.moment import Now


def verdict(now: Now) -> Verdict:
    state = now.state
    if state.bet is None:
        return _rating(now) if now.unrated else _betting(now)
    if state.taken is not None:
        return _taken(now, state.bet, state.taken)
    if state.offer is not None:
        return _offer(now, state.bet, state.offer)
    if now.game.payout is not None:
        won = f"Won {now.episode.amount(now.game.payout)}" if now.game.payout else "No prize"
        result = ending(now.game, f"{won} with {state.right} right")
        # With answers unrated, the story would blame or credit a bet that we cannot judge.
        return replace(result, detail=f"The bet was on {state.bet}.") if now.unrated else result
    return _playing(now, state.bet)


def situation(now: Now) -> str:
    state, mix = now.state, now.rules.mix
    if state.bet is not None:
        return f"Bet on {state.bet}, {state.right} of {state.revealed} right"
    if mix and not now.unrated:
        return f"{mix.sure} Sure, {mix.unsure} Unsure, {mix.guess} Guess"
    return f"{QUESTIONS - now.unrated} of {QUESTIONS} answers rated"


def _rating(now: Now) -> Verdict:
    headline = f"Question {now.rules.next_unrated}: how sure are they?"
    best = f"{now.best_number}, {worth_words(now.episode, now.bets[0].value)}"
    return Verdict(headline, f"Best bet so far: {best}.\nUnrated answers count as Guess.")


def _betting(now: Now) -> Verdict:
    episode, (best, second, *_) = now.episode, now.bets
    rival = number_of(second.event)
    if episode.utility.is_chance and not best.value:
        detail = OUT_OF_REACH
    elif second.best:
        others = [str(number_of(bet.event)) for bet in now.bets[1:] if bet.best]
        detail = f"A tie with {' and '.join(others) if len(others) < 3 else 'several others'}."
    else:
        detail = f"{margin(episode, now.bets)} than {rival}."
    if change := helpful_change(now.rules, episode.utility):
        detail += (
            f" Changing answer {change.question} would help: then bet on "
            f"{number_of(change.bet.event)}, {worth_words(episode, change.bet.value)}."
        )
    else:
        detail += f"\n{_chances(now, now.best_number)}"
    return Verdict(
        f"Bet on {bet_name(now.best_number)}: {worth_words(episode, best.value)}", detail
    )


def _playing(now: Now, bet: int) -> Verdict:
    state, episode = now.state, now.episode
    headline = f"Their bet on {bet}: {worth_words(episode, now.game.now.worth.value)}"
    score = f"{state.right} right, {state.revealed - state.right} wrong, {len(state.hidden)} to go."
    progress = just_cost(now.game) or score
    if not range_chance(now.scores, bet):
        certain = any(now.rules.chances[question - 1] in (0, 1) for question in state.hidden)
        hope = "By these ratings, the range is out of reach." if certain else "They cannot win now."
        return Verdict(headline, f"{progress}\n{hope}", "bad")
    return Verdict(headline, f"{progress}\n{_chances(now, bet)}")


def _offer(now: Now, bet: int, offer: float) -> Verdict:
    episode, (best, other) = now.episode, now.game.options
    playing_on = now.solver.playing_on(now.state, bet)
    amount, gap = episode.amount(offer), Judgement(other, best).cost
    shown = episode.compared(best.value, other.value)
    if episode.utility.is_chance:
        headline = f"{best.event.capitalize()}: playing on has a {percent(playing_on.value)} chance"
    else:
        worth = shown.other if best.event == "take" else shown.one
        headline = f"{best.event.capitalize()}: playing on is worth {worth}"
    if gap and episode.utility.is_chance:
        detail = f"The offer of {amount} {'meets' if best.event == 'take' else 'misses'} the goal."
    elif gap:
        detail = f"{shown.margin} {'less' if best.event == 'take' else 'more'} than the offer"
        detail += f" of {amount}."
    else:
        detail = f"{'Taking' if best.event == 'take' else 'Refusing'} {amount} is "
        detail += f"{margin(episode, now.game.options)}."
    least = smallest_offer(playing_on, episode.utility)
    if least <= CENT:
        detail += "\nTake any offer at all."
    else:
        # Rounded up, it must not pass an offer that is to be taken.
        words = (
            episode.amount(least) if least <= offer < ceil(least) else at_least(least, episode.sign)
        )
        detail += f"\nThe least offer to take: {words}."
    return Verdict(headline, detail, "gold" if best.event == "take" else "good")


def _taken(now: Now, bet: int, offer: float) -> Verdict:
    money, amount = now.episode.money, now.episode.amount
    if now.state.hidden:
        expected = now.solver.playing_on(now.state, bet).expected
        detail = f"Playing on would average {money(expected)}. Enter the other reveals to see."
    else:
        detail = f"Playing on would have paid {amount(now.rules.payout(bet, now.state.right))}, "
        detail += f"with {now.state.right} right."
    tone = "good" if now.game.judgements[-1].chosen.best else "gold"
    return Verdict(f"Took the offer: {amount(offer)}", detail, tone)


def _chances(now: Now, number: int) -> str:
    exact = percent(now.scores[number], 0)
    if number == QUESTIONS:
        return f"{exact} chance of all 13."
    in_range = percent(range_chance(now.scores, number), 0)
    return f"{in_range} chance of the range, {exact} of the number."
