"""Names of release 1.0 that nothing here uses any more."""

from collections.abc import Iterable, Sequence

Lines = Iterable[Sequence[object]]
