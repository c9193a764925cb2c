"""The show's boards, rounds and bankers."""

from dataclasses import dataclass, replace

from gameshow_core.deal.board import Amounts

Banker = tuple[tuple[float, ...], ...]  # by round: the percents of the mean that he may offer


@dataclass(frozen=True)
class Edition:
    title: str
    cases: Amounts
    rounds: tuple[int, ...]  # the cases opened in each
    banker: Banker  # the 10th, 30th, 50th, 70th and 90th percentiles of real offers
    currency: str
    source: str


_BLUES = (0.01, 0.1, 0.5, 1, 5, 10, 50, 100, 250, 500, 750)

UK = Edition(
    "UK, Channel 4 (2005–2016)",
    (*_BLUES, 1e3, 3e3, 5e3, 10e3, 15e3, 20e3, 35e3, 50e3, 75e3, 100e3, 250e3),
    (5, 3, 3, 3, 3, 3),
    (
        (4, 14, 25, 31, 39),
        (10, 25, 34, 43, 57),
        (16, 30, 41, 51, 69),
        (22, 34, 44, 57, 76),
        (28, 41, 51, 68, 83),
        (40, 56, 69, 81, 97),
    ),
    "gbp",
    "The banker follows the offers in real Channel 4 games, recorded by dond.co.uk.",
)
ITV = replace(
    UK,
    title="UK, ITV (since 2023)",
    cases=(*_BLUES, 1e3, 2e3, 3e3, 4e3, 5e3, 7.5e3, 10e3, 25e3, 50e3, 75e3, 100e3),
    source="ITV’s board is from fan-made games; its rounds and banker are assumed to be "
    "Channel 4’s.",
)
US = Edition(
    "US, NBC",
    (
        *(0.01, 1, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750),
        *(1e3, 5e3, 10e3, 25e3, 50e3, 75e3, 100e3, 200e3, 300e3, 400e3, 500e3, 750e3, 1e6),
    ),
    (6, 5, 4, 3, 2, 1, 1, 1, 1),
    (
        (8, 12, 15, 21, 35),
        (17, 23, 29, 34, 43),
        (26, 35, 41, 48, 61),
        (38, 47, 54, 62, 75),
        (46, 57, 66, 75, 84),
        (56, 67, 74, 83, 92),
        (68, 77, 88, 95, 102),
        (71, 84, 91, 100, 109),
        (82, 95, 98, 100, 107),
    ),
    "usd",
    "The banker follows 1,144 offers in 157 games, recorded at github.com/djmnason/dond_analysis.",
)
EDITIONS = {"uk": UK, "itv": ITV, "us": US}
