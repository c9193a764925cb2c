"""One declaration reads a link, writes it, checks Python's arguments and fills the docs."""

from dataclasses import dataclass, make_dataclass, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameshow_core import BadInput, Over, Rules
from gameshow_core.go_big import GoBig
from gameshow_core.higher_lower import HigherLower
from gameshow_core.lucky13 import Lucky13, Mix
from gameshow_core.lucky13.models import Contestant, Population
from gameshow_core.model.fields import parameters_of, read_all, read_fields, write_fields
from gameshow_core.model.parameters import Amount, Numbers, OneOf, Whole
from gameshow_core.model.show import RESERVED, Show
from gameshow_core.model.utility import UTILITIES, Cara, Crra, Custom, Loss, Money, Target
from gameshow_core.play.episode import Episode, read_episode
from gameshow_core.shows import SHOWS
from gameshow_core.text.numbers import plain
from gameshow_core.text.query import Query, split_link
from tests.support import ROOT


class Nothing(Rules):
    def start(self):
        return 0

    def turn(self, state):
        return Over(0)

    def apply(self, state, event):
        return state


def show_with(**defaults):
    fields = [(name, type(default), default) for name, default in defaults.items()]
    return Show("own", "Own", make_dataclass("Own", fields, bases=(Nothing,), frozen=True))


def reads_back(show, rules, utility):
    episode = Episode(show, rules, utility, (), "usd")
    return read_episode(show, split_link(episode.link)[1]) == (episode, ())


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Lucky13(unsure=150), "unsure must be a number from 0 to 100, not 150"),
        (lambda: Lucky13(unsure="75"), "unsure must be"),
        (lambda: Lucky13(bonus=float("nan")), "bonus must be"),
        (lambda: Lucky13(prizes=(1, 2)), "prizes must be 5 numbers"),
        (lambda: Lucky13(("S", "X")), "Rating 2"),
        (lambda: Lucky13(("S",) * 14), "14th rating"),
        (lambda: Mix(10, 10, 10), "add up to 30"),
        (lambda: Mix(14, -1, 0), "from 0 to 13"),
        (lambda: Contestant(13, (), 1), "add up to 14"),
        (lambda: Crra(2, 0), "wealth must be"),
        (lambda: Crra(11), "risk must be"),
        (lambda: Cara(0), "tolerance must be"),
        (lambda: Target(-1), "target must be"),
        (lambda: Population(expert=101), "expert must be"),
        (lambda: Population((1, -1, 1)), "none negative"),
        (lambda: HigherLower(calls=2.5), "whole number"),
        (lambda: HigherLower(aces_high="low"), "aces must be one of False, True"),
        (lambda: GoBig(board=(5, -5)), "Space 2"),
        (lambda: GoBig(board=()), "board"),
    ],
)
def test_python_arguments_are_checked_as_links_are(build, cause):
    with pytest.raises(BadInput, match=cause):
        build()


def test_arguments_are_tidied_into_what_a_link_gives():
    assert hash(Lucky13("SUG", prizes=[1, 2, 3, 4, 5])) == hash(
        Lucky13(("S", "U", "G"), prizes=(1, 2, 3, 4, 5))
    )
    assert write_fields(HigherLower(calls=3.0)) == {"calls": "3"}


def test_parameters_read_alone():
    wanted = [Whole("weeks", 26, low=1), Amount("offer", 0).optional(), Amount("top_up", 25)]
    values, problems = read_all(Query("weeks=0&TOP_UP=2.5"), wanted)
    assert values == {"weeks": 26, "offer": None, "top_up": 2.5}
    assert [problem.name for problem in problems] == ["weeks"]


@given(
    st.integers(-(10**9), 10**9),
    st.floats(-1e9, 1e9),
    st.booleans(),
    st.text(max_size=12) | st.text("Aa&=?.~ ¤…/;mp3f", max_size=8),
)
def test_plain_fields_need_no_declaration(whole, number, flag, text):
    show = show_with(Whole=-3, number=0.5, flag=True, text="Monty")
    assert reads_back(show, show.rules(whole, number, flag, text), Money())


@pytest.mark.parametrize(
    "name", ["amounts", "curve", "reference", "risk", "target", "settings", "params"]
)
@pytest.mark.parametrize(
    "utility", [Custom((5, 9), (1, 2)), Crra(3), Target(7), Loss(9, 3, 0.6)], ids=repr
)
def test_a_rule_may_share_a_name_with_a_utilitys_parameter_or_an_old_method(name, utility):
    show = show_with(**{name: 4})
    assert reads_back(show, show.rules(6), utility) and reads_back(show, show.rules(), utility)
    assert show.rule_names == (name,)
    assert name not in show.utility_names().values()


@pytest.mark.parametrize("name", sorted(RESERVED - {"from"} | {"describe"}))
def test_a_name_that_is_needed_elsewhere_is_refused(name):
    with pytest.raises(BadInput, match=f"cannot be named {name}:"):
        show_with(**{name: 1})


@dataclass(frozen=True)
class Editions(Nothing):
    edition: str = OneOf("edition", "a", options={"a": "A", "b": "B"}).field()
    cases: tuple = Numbers("cases", ()).field(lambda rules: {"a": (1, 2), "b": (3,)}[rules.edition])

    def __post_init__(self):
        super().__post_init__()
        if len(self.cases) > 3:
            raise ValueError("Too many cases.")


def test_a_default_may_follow_another_parameter():
    assert read_fields(Query("edition=b&cases=x"), Editions).value.cases == (3,)
    assert parameters_of(Editions("b"))[1].default == (3,)
    assert write_fields(Editions("b")) == {"edition": "b"}
    assert write_fields(replace(Editions(), edition="b")) == {"edition": "b", "cases": "1-2"}


def test_what_the_rules_themselves_refuse_is_a_problem():
    rules, problems = read_fields(Query("cases=1-2-3-4"), Editions)
    assert (rules, list(map(str, problems))) == (Editions(), ["Too many cases."])


DOCUMENTED = {name: parameters_of(show.rules()) for name, show in SHOWS.items()}
DOCUMENTED["utilities"] = [each for kind in UTILITIES.values() for each in parameters_of(kind)]


def table(parameters):
    rows = ["| Parameter | Default | Takes | Meaning |", "|---|---|---|---|"]
    for each in parameters:
        default = "" if each.default is None else each.write(each.default)
        meaning = f"{each.label}. {each.help}".strip()
        rows.append(
            f"| `{each.name}` | {default and f'`{default}`'} | {each.allowed} | {meaning} |"
        )
    return "\n".join(rows)


@pytest.mark.parametrize("page", DOCUMENTED)
def test_the_docs_table_is_the_declarations(page):
    path, wanted = ROOT / "docs" / f"{page.replace('_', '-')}.md", table(DOCUMENTED[page])
    if f"\n{wanted}\n\n" not in path.read_text("utf-8"):
        pytest.fail(f"{path.name} should hold:\n{wanted}")


@given(st.floats(allow_nan=False, allow_infinity=False) | st.integers(0, 10**17))
def test_a_plain_number_is_the_one_that_numpy_writes(number):
    assert plain(number) == np.format_float_positional(float(number), trim="-")
