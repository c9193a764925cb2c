"""Live charts without Plotly."""

from xml.etree import ElementTree

import pytest

from pages.charts import style
from pages.charts.plain.svg import svg
from pages.charts.trajectory import path, trajectory
from tests.pages.served import Site


def drawn(traces, top=1000, sign="$", **layout):
    return ElementTree.fromstring(
        "".join(svg(trajectory(traces, 5, "Events", sign, top, **layout)))
    )


def test_a_point_lies_where_the_ticks_say():
    chart = drawn([path("Worth", [(0, 200), (3, 800)])])
    ticks = {each.text: each for each in chart.iter("text")}
    dots = [dot for dot in chart.iter("circle") if dot.get("data-tip")]
    assert [(dot.get("cx"), dot.get("cy"), dot.get("data-tip")) for dot in dots] == [
        (ticks["0"].get("x"), ticks["$200"].get("y"), "Worth: $200"),
        (ticks["3"].get("x"), ticks["$800"].get("y"), "Worth: $800"),
    ]
    assert (dots[1].get("cx"), dots[1].get("cy")) == ("56.67%", "20.00%")


@pytest.mark.parametrize(
    ("top", "ticks"),
    [(1.1, "£0 £0.50 £1"), (80_000, "£0 £20k £40k £60k £80k"), (3.2e6, "£0 £1M £2M £3M")],
)
def test_ticks_are_round(top, ticks):
    words = [each.text for each in drawn([], top, "£").iter("text")]
    assert [word for word in words if "£" in word] == ticks.split()


def test_names_and_labels_stay_text():
    name = '<b a="1">&'
    chart = drawn([path(name, [(0, 1)])], annotations=[style.top_label(name, 1)])
    assert list(chart.itertext()).count(name) == 2 and not list(chart.iter("b"))


def test_a_preview_leaves_out_what_its_font_cannot_write():
    def picture(title):
        return Site().get("/go_big.png", params={"log": "4", "title": title}).content

    assert picture("最終回 2") == picture("") != picture("Ζωή")
    assert picture("Ζωή🎉") == picture("Ζωή")
