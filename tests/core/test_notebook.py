"""A review as a DataFrame and as a figure."""

from dataclasses import asdict

import plotly.graph_objects as go
from pytest import approx

from gameshow_core import review

LINK = "/higher_lower?log=7-swap-K-higher"


def test_the_frame_has_a_row_a_step():
    game = review(LINK)
    frame = game.to_frame()
    assert [*frame.columns, "rivals", "seats", "by"] == list(asdict(game)["steps"][0])
    assert list(frame.event[1:]) == ["7", "swap", "K", "higher"]
    assert frame.value[0] + frame.luck.sum() + frame.skill.sum() == approx(frame.value.iloc[-1])
    assert len(review("/go_big").to_frame()) == 1


def test_the_figure_is_the_value_step_by_step_with_decisions_marked():
    game = review(LINK)
    figure = game.figure()
    assert isinstance(figure, go.Figure)
    assert list(figure.data[0].y) == [step.value for step in game.steps]
    marks = {trace.name: trace.x for trace in figure.data[1:]}
    assert marks == {"Luck": (1, 3), "Best decision": (2,), "Other decision": (4,)}
    assert figure.layout.yaxis.tickprefix == "£" and "var(--" not in figure.to_json()
    assert review("/go_big?utility=win").figure().layout.yaxis.tickformat == ".3~%"
