"""DataFrames for notebooks. pandas is imported only when one is asked for."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

import numpy as np

if TYPE_CHECKING:
    from pandas import DataFrame

T = TypeVar("T")
Frame: TypeAlias = "DataFrame"  # for annotations, without the import


def frame(columns: Mapping[str, Any]) -> Frame:
    from pandas import DataFrame

    return DataFrame(dict(columns))


def grid_frame(axes: Mapping[str, Any], tables: Mapping[str, Any]) -> Frame:
    """A row for each cell of tables that share their axes."""
    from pandas import MultiIndex

    cells = MultiIndex.from_product([list(axis) for axis in axes.values()], names=list(axes))
    return cells.to_frame(index=False).assign(**{name: np.ravel(t) for name, t in tables.items()})


class Rows(tuple[T, ...]):
    """A tuple of dataclasses of one kind."""

    def to_frame(self) -> Frame:
        from pandas import json_normalize

        return json_normalize([asdict(cast(Any, row)) for row in self], sep="_")
