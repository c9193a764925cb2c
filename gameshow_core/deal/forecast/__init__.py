"""What a real contestant would do at an offer, going by the real games. See docs/deal.md."""

from collections.abc import Sequence

from gameshow_core.deal.forecast.fitted import SHIPPED
from gameshow_core.deal.forecast.terms import standing_call
from gameshow_core.deal.rules import Deal
from gameshow_core.model.offers import TAKE


def chances(rules: Deal, log: Sequence[str]) -> dict[str, float] | None:
    call = standing_call(rules, log)
    return {TAKE: SHIPPED.at(call).chance} if call else None
