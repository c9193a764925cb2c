"""The paper's other models of a contestant (its sections 5 and 8 to 10)."""

from gameshow_core.lucky13.models.bet_map import prior_map
from gameshow_core.lucky13.models.misjudged import sensitivity
from gameshow_core.lucky13.models.modes import darroch_modes, mode_table
from gameshow_core.lucky13.models.monte_carlo import simulate_scores
from gameshow_core.lucky13.models.population import (
    Population,
    average_scores,
    simulate_population,
    specialist_scores,
)
from gameshow_core.lucky13.models.priors import Beta, Contestant, Uniform, simulate_contestant

__all__ = [
    "Beta",
    "Contestant",
    "Population",
    "Uniform",
    "average_scores",
    "darroch_modes",
    "mode_table",
    "prior_map",
    "sensitivity",
    "simulate_contestant",
    "simulate_population",
    "simulate_scores",
    "specialist_scores",
]
