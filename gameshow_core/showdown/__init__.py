"""The Showcase Showdown, the wheel of The Price Is Right. It is small enough to walk."""

from gameshow_core.model.show import Example, Obvious, Show
from gameshow_core.showdown.rules import Showdown

__all__ = ["SHOW", "Showdown"]

_POSITIONS = {
    "Stopping too early": ("65", "A position: 65 looks enough, but two rivals are still to spin."),
    "Just ahead": ("50-stay-55", "A position: the second seat stays on less than the first needs."),
    "Level at the last": (
        "60-stay-60-stay-60",
        "A position: a spin-off of three, or one more spin?",
    ),
}

SHOW = Show(
    "showdown",
    "Showcase Showdown",
    Showdown,
    for_the_win=True,
    short="Showdown",
    line="Tap each spin of the big wheel. See who should spin again, and everybody’s chance.",
    art="1.00",
    credit="Rules of The Price Is Right; first solved by Coe and Butterworth (1995).",
    drawn_by="pages.shows.showdown",
    cribs="gameshow_core.showdown.cribs",
    examples=[
        Example(name, f"/showdown?log={log}&seat={1 + log.count('stay')}", line)
        for name, (log, line) in _POSITIONS.items()
    ],
    obvious=Obvious(
        "Spin again on 60 or less, whoever you are.",
        lambda _solver, wheel: "spin" if wheel.first <= 60 else "stay",
    ),
    clauses=lambda rules, _money: {"seats": f"{rules.seats} play, and rivals play their best"},
    restated=("stay|spin", "won[1-3]"),
)
