"""A figure's data as a table."""

from collections.abc import Iterator

from gameshow_core.spreadsheet import to_csv
from pages.charts.style import Figure, Trace


def figure_csv(figure: Figure) -> str:
    """A row a point, with a heatmap's value or an estimate's interval where there is one."""
    rows = [row for trace in figure["data"] for row in _points(trace)]
    x, y = (figure["layout"][f"{name}axis"]["title"]["text"] or name for name in "xy")
    header = ["series", x, y, "value", "low", "high"]
    used = [i for i in range(len(header)) if i < 3 or any(row[i] is not None for row in rows)]
    return to_csv([header[i] for i in used], ([row[i] for i in used] for row in rows))


def _points(trace: Trace) -> Iterator[tuple[object, ...]]:
    name = trace["name"]
    if "z" in trace:
        for y, row in zip(trace["y"], trace["z"], strict=True):
            for x, z in zip(trace["x"], row, strict=True):
                if z is not None:
                    yield name, x, y, z, None, None
        return
    reach = trace.get("error_y")
    for index, (x, y) in enumerate(zip(trace["x"], trace["y"], strict=True)):
        if y is None:
            continue
        if reach:
            yield name, x, y, None, y - reach["arrayminus"][index], y + reach["array"][index]
        else:
            yield name, x, y, None, None, None
