"""Deal or No Deal the slow, obvious way: a recursion over the amounts left."""

from collections import Counter
from functools import cache

from gameshow_core.deal.board import tidy
from gameshow_core.model.solver import Worth, rank
from tests.support.gambles import mix


class Twin:
    def __init__(self, board, utility):
        self.utility = utility
        self.percents = dict(board.calls)
        self.playing_on = cache(self.playing_on)
        self.worth, self.answer = cache(self.worth), cache(self.answer)
        self.payouts = cache(self.payouts)

    def gamble(self, worths):
        values, expected, winning = zip(*worths, strict=True)
        value = mix(self.utility, values)
        return Worth(value, sum(expected) / len(worths), sum(winning) / len(worths))

    def offers(self, left):
        return [tidy(each * sum(left) / len(left) / 100) for each in self.percents[len(left)]]

    def answer(self, left, offer):
        taking = Worth.of_payout(offer, self.utility)
        return rank([("take", taking), ("refuse", self.playing_on(left))])[0]

    def worth(self, left):
        if len(left) not in self.percents:
            return self.playing_on(left)
        return self.gamble([self.answer(left, offer).worth for offer in self.offers(left)])

    def playing_on(self, left):
        if len(left) == 1:
            return Worth.of_payout(left[0], self.utility)
        return self.gamble([self.worth(after) for after in one_fewer(left)])

    def payouts(self, left):
        """Of playing on: the chance of each (cases left at the end, payout)."""
        if len(left) == 1:
            return {(1, left[0]): 1.0}
        paid = Counter()
        for after in one_fewer(left):
            offers = self.offers(after) if len(after) in self.percents else [None]
            for offer in offers:
                takes = offer is not None and self.answer(after, offer).event == "take"
                ends = {(len(after), offer): 1.0} if takes else self.payouts(after)
                for end, chance in ends.items():
                    paid[end] += chance / len(left) / len(offers)
        return paid


def one_fewer(left):
    return [left[:place] + left[place + 1 :] for place in range(len(left))]
