"""The chart holder: one node that Plotly redraws in place, with its downloads."""

from collections.abc import Mapping

from markupsafe import Markup

from pages.charts.export import figure_csv
from pages.charts.style import Figure
from pages.widgets.actions import Action
from pages.widgets.component import mount
from pages.widgets.markup import button, tag


def plot(label: str) -> Markup:
    """Where the figure goes."""
    return tag("div.gs-plot", data_keep=True, role="img", aria_label=label)


def downloads(title: str) -> Markup:
    buttons = (
        tag(
            "button.gs-quiet",
            kind.upper(),
            type="button",
            data_download=kind,
            aria_label=f"Download {kind.upper()}: {title}",
        )
        for kind in ("png", "svg", "csv")
    )
    return tag("span.gs-downloads", *buttons)


def cells(figure: Figure, keys: Mapping[tuple[int, int], tuple[str, Action]]) -> Markup:
    """A button on each cell of a heatmap with fixed margins. Plotly's own taps miss on touch."""
    layout = figure["layout"]
    (left, right), (bottom, top) = layout["xaxis"]["range"], layout["yaxis"]["range"]
    width, height = 100 / (right - left), 100 / (top - bottom)

    def place(x: int, y: int) -> str:
        corner = f"left:{(x - 0.5 - left) * width:.3f}%;bottom:{(y - 0.5 - bottom) * height:.3f}%"
        return f"{corner};width:{width:.3f}%;height:{height:.3f}%"

    buttons = (
        button(
            "gs-cell",
            action,
            title=words,
            aria_label=words,
            data_scroll=".gs-chosen",
            style=place(x, y),
        )
        for (x, y), (words, action) in keys.items()
    )
    inset = " ".join(f"{layout['margin'][side]}px" for side in "trbl")
    return tag("div.gs-cells", *buttons, style=f"inset:{inset}")


def chart(
    title: str,
    figure: Figure,
    *,
    height: int = 320,
    caption: str = "",
    csv: str | None = None,
    over: Markup | None = None,
    key: str | None = None,
    names_attitude: bool = False,
) -> None:
    """`over` lies on top of the plot, for cells that can be tapped.

    A download gives the viewer's attitude, unless the title names the chart's own.
    """
    html = tag(
        "figure.gs-card",
        tag("div.gs-card-head", tag("span.gs-card-title", title), downloads(title)),
        tag("div.gs-plot-box", plot(title), over, style=f"height:{height}px"),
        tag("figcaption.gs-note", caption) if caption else None,
    )
    data = {"html": html, "figure": figure, "title": title, "note": caption}
    saved = {"csv": csv or figure_csv(figure), "namesAttitude": names_attitude}
    mount("chart", key or f"chart-{title}", {**data, **saved})
