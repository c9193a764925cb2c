"""Cash to quit, in any show: the events `offer1700`, `take` and `refuse`."""

from gameshow_core.errors import MalformedEvent
from gameshow_core.model.rules import Choice
from gameshow_core.text.numbers import decimal, plain

TAKE, REFUSE, OFFER = "take", "refuse", "offer"
ANSWERING = Choice((TAKE, REFUSE))


def offer_of(amount: float) -> str:
    return OFFER + plain(amount)


def offered(event: str) -> float:
    return float(event.removeprefix(OFFER))


def spell_offer(text: str, most: int, example: float) -> str:
    amount = decimal(text.removeprefix(OFFER))
    if amount is None or not 0 <= amount <= most:
        raise MalformedEvent(
            f"an offer needs a plain amount, never negative and at most {most:,}, "
            f"as in {offer_of(example)}."
        )
    return offer_of(amount)
