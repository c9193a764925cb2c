"""The tie rule in each of its forms, and the payouts that best play leads to."""

import copy
import json
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameshow_core.model.payouts import Payouts
from gameshow_core.model.solver import Option, Worth, rank
from gameshow_core.model.ties import best_of, leads, tied


def slow_rank(options):
    left, ranked = list(options), []
    while left:
        value = max(worth.value for _, worth in left)
        equals = [option for option in left if tied(option[1].value, value)]
        expected = max(worth.expected for _, worth in equals)
        equals = [option for option in equals if tied(option[1].expected, expected)]
        ranked += [Option(event, *worth, not ranked) for event, worth in equals]
        left = [option for option in left if option not in equals]
    return tuple(ranked)


# Neighbours are tied and their neighbours are not, so that ties form chains.
figures = st.builds(lambda size, n: size * (1 + 6e-10 * n), st.integers(0, 2), st.integers(0, 4))


@settings(max_examples=300)
@given(st.lists(st.tuples(figures, figures), min_size=2, max_size=9))
def test_every_form_of_the_tie_rule_is_the_slow_one(pairs):
    options = [(str(index), Worth(*pair, 0)) for index, pair in enumerate(pairs)]
    assert rank(options) == slow_rank(options)
    best = {int(option.event) for option in slow_rank(options) if option.best}
    assert set(np.flatnonzero(best_of(*np.transpose(pairs)))) == best
    assert leads(*pairs[:2]) == (slow_rank(options[:2])[0].event == "0")


def test_payouts_serve_as_a_dict_that_cannot_change():
    paid = Payouts([(9.0, 0.25), (0.0, 0.5), (4.0, 0), (9.0, 0.25)])
    assert json.dumps(paid) == '{"0.0": 0.5, "9.0": 0.5}'
    assert paid == copy.deepcopy(paid) == pickle.loads(pickle.dumps(paid)) == {0: 0.5, 9: 0.5}
    assert (paid.expected, paid.win_probability) == (4.5, 0.5)
    with pytest.raises(TypeError):
        paid[0] = 1
