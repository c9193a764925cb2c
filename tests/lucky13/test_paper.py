"""The paper's tables in their own form, and its advice on what to learn by heart."""

import numpy as np
import pytest

from gameshow_core.lucky13.analyses.paper import by_heart, by_range
from gameshow_core.lucky13.examples import BY_LETTER
from gameshow_core.lucky13.models.population import Population
from gameshow_core.lucky13.rules import Lucky13

# By range: the chance that the paper prints, and the exact expected winnings.
TABLES = {
    "X": ((0.0460, 0.4539, 0.4539, 0.0460, 0.0001), (230.10, 6807.86, 11346.44, 4602.05, 122.07)),
    "Y": ((0.0009, 0.1709, 0.6563, 0.1709, 0.0009), (4.88, 2563.48, 16406.25, 17089.84, 976.56)),
    "Z": ((0, 0, 0, 0.7188, 0.2813), (0, 0, 0, 71_875, 281_250)),
}


@pytest.mark.parametrize("letter", TABLES)
def test_tables_2_3_and_5(letter):
    chances, expected = TABLES[letter]
    rows = by_range(Lucky13(BY_LETTER[letter].ratings))
    # The paper rounds some chances to four places, and cuts others off there.
    assert [row.chance for row in rows] == pytest.approx(chances, abs=1e-4)
    assert [row.expected for row in rows] == pytest.approx(expected, abs=0.005)


def test_the_mixes_to_learn_by_heart_follow_the_rules():
    def mixes(unsure):
        return {each.mix[:2] for each in by_heart(Lucky13(unsure=unsure))}

    assert mixes(75) == {(s, u) for s in range(4) for u in range(7 - 2 * s)}
    assert mixes(100) == {(s, u) for s in range(4) for u in range(4 - s)}


def test_their_shares_are_those_of_players_drawn_as_the_paper_says():
    generator, players, shares = np.random.default_rng(13), 100_000, Population().shares
    specialities = 1 + generator.binomial(20, 1.5 / 20, (players, 1))
    places = generator.permuted(np.tile(np.arange(21), (players, 1)), axis=1)
    known = generator.binomial(13, np.minimum((places < specialities) @ shares, 1))
    sure = generator.binomial(known, 0.4)
    for each in by_heart(Lucky13()):
        seen = np.mean((sure == each.mix.sure) & (known - sure == each.mix.unsure))
        assert seen == pytest.approx(each.share, abs=4 * (each.share / players) ** 0.5)
