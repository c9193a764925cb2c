"""The findings in words, for the page and the terminal alike."""

from gameshow_core import limits as bounds
from gameshow_core.deal.real.games import SAMPLE
from gameshow_core.deal.season.caution import GRID, PROBES, Fit
from gameshow_core.deal.season.figures import Figures
from gameshow_core.model.risk import DEAL_OR_NO_DEAL, nearest_preset
from gameshow_core.text.words import count, percent

FORTUNES = {True: "After bad luck", False: "After good luck"}


def _risk(risk: float) -> str:
    return f"{round(risk, 2) + 0:.2f}".replace("-", "−")


def estimate(fit: Fit) -> str:
    return f"{_risk(fit.risk)} (95% interval {_risk(fit.low)} to {_risk(fit.high)})"


def explained(found: Figures) -> str:
    fitting = sum(each.low is not None for each in found.contestants)
    low, high = (f"{end:g}".replace("-", "−") for end in bounds.RISK)
    return (
        f"For {fitting:,} of {count(len(found.contestants), 'contestant')}, some caution from "
        f"{low} to {high} makes every answer the best one."
    )


def fitted(found: Figures) -> str:
    made = f"{count(found.deals, 'deal')} in {count(found.decisions, 'decision')}"
    if not found.fit:
        return f"With {made}, no caution is likeliest: that takes both deals and refusals."
    if not found.fit.is_telling:
        return f"With {made}, there are too few answers to tell: no caution can be ruled out."
    return (
        f"The caution that best explains the {made} is {estimate(found.fit)}, nearest to "
        f"“{nearest_preset(found.fit.risk)}”. Post, Baltussen and van den Assem found "
        f"{DEAL_OR_NO_DEAL[0]:g} to {DEAL_OR_NO_DEAL[1]:g} elsewhere."
    )


def luck(found: Figures) -> str:
    if not found.fit:
        return ""
    fits = {each.bad_luck: each.fit for each in found.fortunes}
    bad, good = fits.get(True), fits.get(False)
    if not (bad and bad.is_telling and good and good.is_telling):
        return "There are too few answers to tell whether people grow bolder after bad luck."
    if bad.high < good.low or good.high < bad.low:
        verdict = f"People were {'bolder' if bad.risk < good.risk else 'more cautious'}"
    else:
        verdict = "These games do not show that people are bolder"
    return (
        f"{verdict} after bad luck. While the cases left averaged less than at the start, their "
        f"caution was {estimate(bad)}; otherwise it was {estimate(good)}."
    )


def limits(found: Figures) -> list[str]:
    said = []
    if (checks := found.checks) and found.fit and found.fit.is_telling:
        said += [
            f"The figure depends on the wealth assumed, {found.sign}{found.wealth:,.0f}. At a "
            f"wealth of {found.sign}{checks.poorer_wealth:,.0f} it would be "
            f"{_risk(checks.poorer_risk)}.",
            f"Best play at that caution matches {percent(checks.called_right)} of the answers, "
            f"where “always refuse” matches {percent(checks.always_refusing)}.",
            "The intervals treat all answers as independent, and as given by one kind of person. "
            "Those who stay to the late rounds are the bolder ones, and bad luck also lowers the "
            "stakes.",
        ]
    return [
        *said,
        *[SAMPLE] * (found.real_games > len(found.contestants) / 2),
        "The banker’s next offers are drawn afresh each round. That leaves out that a banker who "
        "was mean once tends to be mean again, and that the show bends its rules for drama.",
        f"Spans and intervals are interpolated between {len(GRID)} exact solves. At "
        f"{len(PROBES)} other cautions, no value was out by more than "
        f"{percent(found.interpolation_error, 2).lstrip('<')}.",
    ]


def rounds_table(found: Figures) -> list[tuple[str, str, str, str]]:
    several = len({each.board for each in found.rounds}) > 1
    return [("Round", "Offers", "Usual share", "Four in five")] + [
        (
            f"{each.board}: " * several + str(each.round),
            f"{each.offers:,}",
            f"{each.median:.0%}",
            " to ".join(dict.fromkeys((f"{each.low:.0%}", f"{each.high:.0%}"))),
        )
        for each in found.rounds
    ]
