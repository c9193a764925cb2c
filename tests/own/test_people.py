"""An own show gets the attitudes and the profile too."""

from pytest import approx

from gameshow_core import review
from gameshow_core.model.utility import Money
from gameshow_core.own import load_show
from gameshow_core.play.picks import Pick
from gameshow_core.profile import profile
from gameshow_core.profile.leaks import BOLD
from gameshow_core.profile.placing import placed
from tests.pages.conftest import Drawn

TOSS = """
from dataclasses import dataclass
from gameshow_core import Amounts, Chance, Choice, Over, Rules

@dataclass(frozen=True)
class Toss(Rules):
    reference: int = 100
    curve: float = 0.4

    def start(self):
        return None, None

    def turn(self, state):
        bet, face = state
        if bet is None:
            return Choice(Amounts("bet", 0, self.reference))
        if face is None:
            return Chance((("up", self.curve), ("down", 1 - self.curve)))
        return Over(self.reference + (bet if face == "up" else -bet))

    def apply(self, state, event):
        return (int(event[3:]), None) if state[0] is None else (state[0], event)
"""


def load(tmp_path):
    (tmp_path / "toss.py").write_text(TOSS)
    load_show(tmp_path / "toss.py")


def test_rules_named_reference_and_curve_keep_their_links(tmp_path, shows_of_test):
    load(tmp_path)
    assert review("/toss?v=1&reference=50&curve=1").steps[0].value == 100
    link = "/toss?reference=50&utility=loss&utility_reference=100&utility_curve=0.5"
    assert review(link).options[0].event == "bet50"
    assert review(link).steps[0].value == approx(100 - (0.6 * 10) ** 2)
    page = Drawn(f"{link}&panel=attitude")
    assert page.action("About average: $50")["to"] == {"utility_reference": "50"}


def test_a_pick_of_any_amount_counts(tmp_path, shows_of_test):
    load(tmp_path)
    [leak] = profile(placed([Pick("/toss", "bet37")]), Money()).leaks
    assert (leak.lean, leak.cost) == (BOLD, approx(0.2 * 37))
