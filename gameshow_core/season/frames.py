"""A season's tables as DataFrames."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields, is_dataclass
from typing import Any

import pandas as pd


def frame(records: Sequence[Any], kind: Any) -> pd.DataFrame:
    """A record within a record becomes columns such as `bet.number`."""
    if not records:
        return pd.DataFrame(columns=[each.name for each in fields(kind)])
    table = pd.json_normalize([asdict(record) for record in records])
    # Where some rows lack the inner record, its name would stay behind as an empty column.
    nested = {column.partition(".")[0] for column in table.columns if "." in column}
    return table.drop(columns=list(nested), errors="ignore")


def tables(findings: Any) -> Iterator[tuple[str, pd.DataFrame]]:
    for each in fields(findings):
        held = getattr(findings, each.name)
        records = held if isinstance(held, tuple) else (held,)
        if records and is_dataclass(records[0]):
            yield each.name, frame(records, records[0])
