"""What a viewer's own picks say about them. docs/profile.md has the method."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameshow_core.model.utility import Utility, wealth_in
from gameshow_core.profile.inference import Inferred, infer
from gameshow_core.profile.leaks import Leak, leaks
from gameshow_core.profile.placing import Placed
from gameshow_core.profile.weighing import weigh


@dataclass(frozen=True)
class Profile:
    picks: int
    inferred: Inferred
    leaks: list[Leak]  # the worst first


def profile(picks: Sequence[Placed], own: Utility) -> Profile:
    """Costs are under the viewer's `own` attitude, and cautions at its wealth."""
    weighed = weigh(picks, own)
    return Profile(len(weighed), infer(weighed, wealth_in(own)), leaks(weighed))
