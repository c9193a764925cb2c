import re
from collections import Counter

import plotly.data
import pytest

from gameshow_core.errors import BadParameter
from gameshow_core.lucky13.questions.facts import MEASURES, YEARS, figures
from gameshow_core.lucky13.questions.round import Answer, Answers, Round
from gameshow_core.lucky13.questions.setting import questions
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link

ASKED = [question for seed in range(150) for question in questions(seed)]
# Each wording, with Plotly's column and the least gap, as a ratio or in years.
CLAIMS = {
    r"(.+) had more people than (.+)": ("pop", 1.25),
    r"(.+) had more than (\d+) million people": ("pop", 1.25),
    r"life expectancy was higher in (.+) than in (.+)": ("lifeExp", 3.9),
    r"life expectancy in (.+) was over (\d+) years": ("lifeExp", 3.9),
    r"(.+) was richer per person than (.+), allowing for local prices": ("gdpPercap", 1.49),
}


@pytest.fixture(scope="module")
def source():
    return plotly.data.gapminder().set_index(["country", "year"]).to_dict()


def test_the_extract_is_plotlys_copy(source):
    for measure, column in zip(MEASURES, ("pop", "lifeExp", "gdpPercap"), strict=True):
        for year in YEARS:
            for name, figure in figures(measure.column, year).items():
                exact = source[column][name.removeprefix("the "), year]
                assert figure == pytest.approx(exact, abs=0.051 if column == "lifeExp" else 0.5)


def test_each_question_as_worded_is_as_true_as_it_says_and_no_near_tie(source):
    ratios = []
    for question in ASKED:
        year, claim = re.fullmatch(r"In (\d{4}), (.+)\.", question.statement).groups()
        [(sides, (column, least))] = [
            (match.groups(), how)
            for form, how in CLAIMS.items()
            if (match := re.fullmatch(form, claim))
        ]
        one, other = (
            int(side) * (1e6 if column == "pop" else 1)
            if side.isdigit()
            else source[column][side.removeprefix("the "), int(year)]
            for side in sides
        )
        gap = abs(one - other) if column == "lifeExp" else max(one / other, other / one)
        assert (one > other) == question.is_true and gap >= least, question
        ratios += [gap] * (column == "pop")
    hard, easy = sum(gap < 1.6 for gap in ratios), sum(gap > 2.4 for gap in ratios)
    assert min(hard, easy) > len(ratios) / 5


def test_true_and_false_are_balanced_but_cannot_be_counted_out():
    assert sum(each.is_true for each in ASKED) / len(ASKED) == pytest.approx(0.5, abs=0.03)
    assert len({sum(each.is_true for each in questions(seed)) for seed in range(50)}) > 4


def test_a_round_names_no_country_twice():
    for seed in range(150):
        assert max(Counter(x for each in questions(seed) for x in each.countries).values()) == 1


def test_a_seeds_questions_stay_as_they_are():
    first = questions(1)[0]
    assert first.statement == "In 1987, Switzerland had more than 50 million people."
    assert first.fact == "Switzerland: 6.65 million people."


def test_the_reveals_are_the_players_own_results():
    truths = [each.is_true for each in questions(3)]
    said = [truth != (number in (2, 5, 13)) for number, truth in enumerate(truths, 1)]
    played = Round(3, tuple(map(Answer, said, "SSSUUUUUUUUGG")))
    under = read_link("/lucky13?bonus=1000")
    assert played.tally() == {"S": (2, 3), "U": (7, 8), "G": (1, 2)}
    assert played.episode(under, 10, 2).link == (
        "/lucky13?v=1&q=SSSUUUUUUUUGG&bonus=1000&practice=3&log=bet10-y1-n2"
    )
    assert replay(played.episode(under, 10, 13)).payout == 101_000


@pytest.mark.parametrize("text", ["TS-X", "ST", "TS-" * 13 + "TS"])
def test_bad_answers_are_named(text):
    with pytest.raises(BadParameter, match="answers must be at most 13"):
        Answers("answers", ()).read(text)
