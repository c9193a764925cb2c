"""The figures that a season yields, which `findings` works out and `wording` says."""

from dataclasses import dataclass

from gameshow_core.deal.season.caution import Fit


@dataclass(frozen=True)
class Contestant:
    row: int
    name: str
    decisions: int
    low: float | None  # all of them are right from this risk to `high`; None if at no risk
    high: float | None


@dataclass(frozen=True)
class Checks:
    """How far the fit can be trusted."""

    poorer_wealth: float
    poorer_risk: float  # the fit at that wealth
    called_right: float  # the share of the answers that best play at the fitted risk gives
    always_refusing: float  # and that "always refuse" gives
    money_log_likelihood: float


@dataclass(frozen=True)
class Costs:
    """What a contestant's answers gave up, on average, as a sure amount."""

    money: float  # by the averages
    fitted: float  # at the fitted risk


@dataclass(frozen=True)
class Fortune:
    """The answers given while the cases left averaged less than at the start; or the others."""

    bad_luck: bool
    decisions: int
    refused: float  # as a share
    expected: float  # the share that the fit of all answers would have refused
    fit: Fit | None


@dataclass(frozen=True)
class Round:
    """The offers that were answered at a round's end, as shares of the mean of the cases left."""

    board: str
    round: int
    offers: int
    low: float  # the 10th percentile
    median: float
    high: float  # the 90th


@dataclass(frozen=True)
class Figures:
    wealth: float
    decisions: int
    deals: int
    real_games: int  # of those that come with the show
    interpolation_error: float
    contestants: tuple[Contestant, ...]
    rounds: tuple[Round, ...]
    fit: Fit | None = None  # this and what follows need both deals and refusals
    checks: Checks | None = None
    fortunes: tuple[Fortune, ...] = ()
    costs: Costs | None = None
    sign: str = ""  # of the games' currency, if they share one
