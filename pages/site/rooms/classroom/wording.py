"""What the phones, the big screen and the teacher's page all say."""

from math import isinf

from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.rooms.classroom import CLOSE, Offer
from gameshow_core.text.numbers import MINUS
from gameshow_core.text.words import listed, money, percent

ADVICE = {REFUSE: "Play on", CLOSE: "Too close to call", TAKE: "Take the offer"}
SEEN_BY = "Your teacher can see your name beside your answers. The big screen shows no names."
NO_WEALTH = "Caution here is relative risk aversion on the prizes alone, with no wealth added."


def risks(low: float, high: float) -> str:
    least, most = (f"{end:.2f}".replace("-", MINUS) for end in (low, high))
    return (
        f"{most} or less"
        if isinf(low)
        else f"{least} or more"
        if isinf(high)
        else f"{least} to {most}"
    )


def position(offer: Offer) -> str:
    state, gamble = offer.state, offer.playing_on
    prizes = listed([money(payout) for payout in gamble if payout])
    return (
        f"On Lucky 13, {offer.case.name} bet on {state.bet} and had {state.right} of "
        f"{state.revealed} right. Playing on had a {percent(gamble.win_probability, 0)} chance of "
        f"{prizes}, and otherwise paid nothing: {money(gamble.expected)} on average."
    )


def turning(offer: Offer) -> str:
    return f"The offer is worth taking from a caution of {offer.turning_risk:.2f}. {NO_WEALTH}"
