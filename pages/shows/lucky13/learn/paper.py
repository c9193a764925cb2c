"""From each table and figure of the paper to the view that reproduces it, with its settings."""

from gameshow_core.lucky13.examples import (
    CONTESTANT_B,
    CONTESTANT_C,
    CONTESTANT_X,
    CONTESTANT_Y,
    CONTESTANT_Z,
    FIGURE_7,
)
from gameshow_core.text.numbers import joined
from pages.widgets import text
from pages.widgets.lesson import cited
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View

CREDIT = (
    "The rules, the models and both real games are from Berger and Conus, ",
    cited("“The Optimal Strategy for Playing Lucky 13”", "arxiv.org/abs/2510.03234"),
    ".",
)
_STRATEGY, _MODELS = "/lucky13?v=1&view=strategy", "/lucky13?v=1&view=models"
_CHARTS = f"{_STRATEGY}&range_first=yes&utility="
_RANGES = f"{_STRATEGY}&part=ranges&mix="
_TABLES, _AVERAGE = f"{_STRATEGY}&part=tables&range_first=yes", f"{_MODELS}&part=average"
_PRIORS = f"{_MODELS}&part=priors&mix={joined(FIGURE_7)}&goal=win"

INDEX = {
    "Table 1": ("The ranges and their prizes", f"{_TABLES}&paper=table1"),
    "Table 2": (
        "Each range’s expected winnings for X, who guesses",
        _RANGES + joined(CONTESTANT_X),
    ),
    "Table 3": (f"The same for Y, with {CONTESTANT_Y.sure} Sure", _RANGES + joined(CONTESTANT_Y)),
    "Table 4": ("The best bet with only Sure and Guess", _TABLES),
    "Table 5": (f"The same for Z, {CONTESTANT_Z}", _RANGES + joined(CONTESTANT_Z)),
    "Table 6": ("The best bet for selected mixes", f"{_TABLES}&paper=table6"),
    "Figure 1": ("Z’s score, simulated", f"{_MODELS}&part=simulation&mix={joined(CONTESTANT_Z)}"),
    "Figures 2 and 3": (
        "B’s game and the offer, reveal by reveal, on one chart",
        f"{CONTESTANT_B.link}&title=Figures+2+and+3",
    ),
    "Figure 4": ("C’s game, reveal by reveal", f"{CONTESTANT_C.link}&title=Figure+4"),
    "Figure 5": (
        "The same, with a line for a bet on 10 in place of 9",
        f"{CONTESTANT_C.link}&versus=10&title=Figure+5",
    ),
    "Table 7": ("How often each category comes up", f"{_AVERAGE}&paper=table7"),
    "Figure 6": ("The average player’s score", _AVERAGE),
    "Section 8": ("Its advice: the bets to learn by heart", "/learn?v=1&show=lucky13&part=cribs"),
    "Figure 7": ("Bet on 11 or on 12, by how unsure", _PRIORS),
    "Table 8": ("That figure’s corners", f"{_PRIORS}&paper=table8"),
    "Table 9": ("The likeliest score, from the average", f"{_MODELS}&part=modes"),
    "Figure 8": ("Every mix’s bet, to win anything", f"{_CHARTS}win"),
    "Figure 9": ("Every mix’s bet, to win the most", f"{_CHARTS}money"),
}


def _draw(_page: Page) -> str:
    text.show(
        tag("p", *CREDIT, " Each link opens one of its results, worked out with its settings.")
    )
    rows = [
        (name, tag("a", about, href=f".{link}", data_go=True))
        for name, (about, link) in INDEX.items()
    ]
    text.show(table("The paper", ("In the paper", "Here"), rows, style="gs-prose.gs-index"))
    text.note(
        "Figures here are exact, so they can differ from the paper’s in the last digits. The "
        "paper gives only part of the order of B’s and C’s reveals; the rest is reconstructed."
    )
    return "Every table and figure of the Lucky 13 paper, worked out exactly."


PART = View("The paper", _draw)
