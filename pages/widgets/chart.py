"""The chart holder: one node that Plotly redraws in place, with its downloads."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from markupsafe import Markup

from gameshow_core.model.utility import Utility
from gameshow_core.play.assumptions import ATTITUDE, assumptions
from pages.charts.style import Figure
from pages.widgets.actions import Action
from pages.widgets.component import mount
from pages.widgets.markup import button, tag
from pages.widgets.page import Page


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


def basis_of(
    page: Page, *more: str, but: Collection[str] = (), utility: Utility | None = None
) -> str:
    """The settings that a study's chart depends on, and its source.

    Those are the view's, `but` for some, and `more` clauses. `utility` is the chart's own.
    """
    episode = replace(page.episode, utility=utility or page.episode.utility)
    idle = {*page.idle, *episode.show.per_game, *but} - ({ATTITUDE} if utility else set())
    subject = ", ".join(filter(None, (episode.show.title, assumptions(episode, idle, more))))
    return f"{subject}. {episode.show.credit}".strip()


def chart(
    title: str,
    figure: Figure,
    *,
    height: int = 320,
    caption: str = "",
    basis: str = "",
    csv: str | None = None,
    over: Markup | None = None,
    key: str | None = None,
) -> None:
    """`over` lies on top of the plot, for cells that can be tapped. With no `csv`, its table is
    the figure's points.

    A picture stands alone, so it also gets the `basis` of its figures. Under a live view it needs
    none: there the screen states the game's (site/settings.py).
    """
    html = tag(
        "figure.gs-card",
        tag("div.gs-card-head", tag("span.gs-card-title", title), downloads(title)),
        tag("div.gs-plot-box", plot(title), over, style=f"height:{height}px"),
        tag("figcaption.gs-note", caption) if caption else None,
    )
    data = {"html": html, "figure": figure, "title": title, "csv": csv}
    saved = {"note": f"{caption} {basis}".strip()}
    mount("chart", key or f"chart-{title}", {**data, **saved})
