"""A figure's data as a table."""

from collections.abc import Iterator

from gameshow_core.text.spreadsheet import to_csv
from pages.charts.style import Figure, Trace


def figure_csv(figure: Figure) -> str:
    """A row a point, with its label, a heatmap's value or an estimate's interval if it has one."""
    rows = [row for trace in figure["data"] for row in _points(trace)]
    x, y = (figure["layout"][f"{name}axis"]["title"]["text"] for name in "xy")
    header = {"series": "series", "x": x or "item", "y": y or "value"}
    header |= {
        name: name for name in ("cell", "low", "high", "label") if any(name in row for row in rows)
    }
    return to_csv(
        list(header.values()), ([_plain(row.get(name)) for name in header] for row in rows)
    )


def _plain(cell: object) -> object:
    return cell.replace("<br>", " ") if isinstance(cell, str) else cell


def _points(trace: Trace) -> Iterator[dict[str, object]]:
    series = {"series": trace["name"]}
    if "z" in trace:
        for y, row in zip(trace["y"], trace["z"], strict=True):
            for x, z in zip(trace["x"], row, strict=True):
                if z is not None:
                    yield {**series, "x": x, "y": y, "cell": z}
        return
    for index, (x, y) in enumerate(zip(trace["x"], trace["y"], strict=True)):
        if y is None:
            continue
        point = {**series, "x": x, "y": y}
        if reach := trace.get("error_y"):
            point |= {"low": y - reach["arrayminus"][index], "high": y + reach["array"][index]}
        if "hovertext" in trace:
            point["label"] = trace["hovertext"][index]
        yield point
