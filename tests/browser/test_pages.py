"""Strategy, sharing, My games and the season, in a browser."""

import re
from xml.etree import ElementTree

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.conftest import SCRIPT
from tests.stored import B
from tests.views import VIEWS

# A chart is one labelled image. Above a panel stands the live view, which has its own turn.
# The rows of a table are made alike, and axe's time grows with them.
VIOLATIONS = """(enabled) => {
    const exclude = ['.gs-plot > *', '.has-panel > .gs-screen', 'tr:nth-child(n+4):not(.marked)'];
    const rules = {'color-contrast': {enabled}};
    const options = {resultTypes: ['violations'], selectors: false, rules};
    return axe.run({include: ['.gs'], exclude}, options).then((found) => found.violations);
}"""
SMALL_FIELDS = """() => [...document.querySelectorAll('input, select, textarea')]
    .filter((field) => !['checkbox', 'file'].includes(field.type))
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.outerHTML)"""


def test_touching_a_cell_shows_that_mix_and_starts_a_game(phone):
    page = phone.open("/lucky13?view=strategy&utility=win")
    for sure, unsure, best in ((1, 7, "9 (7-9) best"), (10, 2, "12 (10-12) best")):
        page.locator(".gs-plot").first.scroll_into_view_if_needed()
        # Aimed by Plotly's own axes, so that this fails if the buttons are not over their cells.
        x, y = page.locator(".gs-plot").first.evaluate(
            """(plot, [s, u]) => {
                const box = plot.getBoundingClientRect(), {xaxis, yaxis} = plot._fullLayout;
                return [box.x + xaxis._offset + xaxis.l2p(s), box.y + yaxis._offset + yaxis.l2p(u)];
            }""",
            [sure, unsure],
        )
        page.touchscreen.tap(x, y)
        expect(page.locator(".gs-table .marked")).to_contain_text(best)
        phone.catch_up()
    page.get_by_role("link", name="Start a live game").tap()
    phone.hears("Bet on 12 (10-12): 71.9% chance")  # under that chart's attitude


def test_charts_and_tables_download_whole(desk):
    desk.open("/lucky13?view=strategy&unsure=80&utility=win")
    assert desk.download("Download PNG").read_bytes().startswith(b"\x89PNG")
    assert len(desk.download("Download CSV").read_text("utf-8-sig").splitlines()) == 106
    words = " ".join(ElementTree.parse(desk.download("Download SVG")).getroot().itertext())
    assert "right 80% of the time" in " ".join(words.split()) and "on average" not in words
    assert "Computed by Gameshow" in words and "127.0.0.1" not in words
    desk.open(f"/lucky13?{B}&panel=bets&title=<b>Zoë</b> %26 co")
    assert "Bet on 11,9,85156.25" in desk.download("Download CSV").read_text("utf-8-sig")
    bets = desk.download("Save as CSV: All 13").read_text("utf-8-sig")
    assert bets.startswith("Bet,Bet (range from),Bet (range to),Expected winnings,")
    assert "\n10,10,12,69615.5548096,0.6275" in bets  # past the screen's rounding
    words = " ".join(ElementTree.parse(desk.download("Download SVG")).getroot().itertext())
    for part in ("<b>Zoë</b> & co, Lucky 13: Bet on 11", "right 75% of the time", "Gameshow"):
        assert part in " ".join(words.split())
    desk.open("/deal?view=games")
    assert len(desk.download("Save as CSV: Real").read_text("utf-8-sig").splitlines()) == 756
    desk.open("/season?source=paper")
    assert "\nContestant C,bet9,bet10," in desk.download("every decision").read_text("utf-8-sig")


def test_a_charts_table_has_its_cells_intervals_and_labels_and_no_formula(desk):
    def table(*traces):
        layout = {"xaxis": {"title": {"text": "Roll"}}, "yaxis": {"title": {"text": ""}}}
        script = desk.page.evaluate_handle(SCRIPT, "draw/points.js")
        figure = {"data": traces, "layout": layout}
        return script.evaluate("(script, figure) => script.pointsCsv(figure)", figure).splitlines()

    desk.open("/go_big")
    line = {"name": "=A<br>b", "x": [0, "7-9", 2], "y": [None, 0, -1.5]}
    assert table(line) == ["series,Roll,value", "'=A b,'7-9,0", "'=A b,2,-1.5"]
    lying = {"name": "B", "x": [5], "y": ["Won"], "orientation": "h"}
    assert table(lying) == ["series,Roll,item", "B,5,Won"]
    reach = {"array": [2], "arrayminus": [1]}
    estimate = {"name": "E", "x": [1], "y": [5], "error_y": reach, "hovertext": ["a, b"]}
    heat = {"name": "H", "x": [1, 2], "y": [8, 9], "z": [[0, None], [3, 4]]}
    assert table(estimate, heat) == [
        "series,Roll,value,cell,low,high,label",
        'E,1,5,,4,7,"a, b"',
        *("H,1,8,0,,,", "H,1,9,3,,,", "H,2,9,4,,,"),
    ]


def test_an_old_link_to_by_heart_lands_on_the_cribs(desk):
    page = desk.page
    desk.open("/lucky13?v=1&view=strategy&part=heart&utility=win")
    desk.sees("The one to learn")
    assert "/learn?" in page.url and desk.query["utility"] == "win"


def test_views_and_pages_carry_the_game_and_the_attitude(desk):
    page = desk.open(f"/lucky13?{B}&utility=win")
    desk.press("Strategy")
    page.get_by_role("link", name="Utilities").click()
    desk.press("One game")
    desk.press("The offer")
    desk.sees("The game being followed")
    desk.menu("Lucky 13")
    desk.hears("Take: playing on has a 78.1% chance")
    page.get_by_role("link", name="Higher or Lower").click()
    desk.hears("Tap the first card")
    assert desk.query == {"v": "1", "utility": "win"}


def test_the_quiz_sets_the_attitude(phone):
    page = phone.open("/go_big?panel=attitude")
    for question, answer in enumerate(
        ("for sure", "coin toss", "coin toss", "for sure", "for sure"), 1
    ):
        phone.sees(f"Question {question} of 5")
        page.get_by_role("button", name=answer).press("Enter")  # too soon for a second tap
    phone.sees("You are nearest to")
    phone.press("Use it")
    found = phone.query["risk"]
    assert phone.query["utility"] == "crra" and 1 < float(found) < 2
    for attitude in ("Play the averages", "My own caution"):
        phone.catch_up()
        page.get_by_label("Attitude to risk").select_option(attitude)
    assert phone.query["risk"] == found


def test_sharing_from_here_and_from_the_start(desk):
    page = desk.open(f"/lucky13?{B}&fbclid=x")
    desk.press("Share")
    desk.press("Copy with text")
    desk.sees("Copied.")
    text = page.evaluate("navigator.clipboard.readText()")
    assert text.startswith("Lucky 13: Refuse") and text.endswith(f"{desk.root}/lucky13?v=1&{B}")
    desk.sees("Only this machine can open this address")
    expect(page.get_by_alt_text("QR code of the link")).to_be_visible()
    desk.press("From the start")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile("GG&sealed=[^&]+$"))
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def test_a_shared_comparison_is_whole_and_reaches_the_share_sheet(visit):
    phone = visit()
    phone.page.add_init_script("navigator.share = async (shared) => { window.shared = shared; }")
    page = phone.open("/utilities?part=offer&offer=60000&utility2=cara&tolerance2=9000&share=here")
    phone.press("Send…")
    shared = page.evaluate("shared")
    page.goto(shared["url"])
    phone.sees(shared["text"])
    phone.sees("Tolerance $9,000")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_view_is_accessible_fits_a_phone_and_asks_nothing_of_other_hosts(visit, scheme):
    viewer = visit(viewport={"width": 390, "height": 664}, color_scheme=scheme)
    requests, faults = [], []
    viewer.page.on("request", lambda request: requests.append(request.url))
    page = viewer.open("/")
    page.evaluate(AXE_SCRIPT)
    # Contrast takes most of axe's time, and all views share one palette.
    for link in VIEWS if scheme == "light" else VIEWS[:12:2]:
        viewer.move(link)
        found = page.evaluate(VIOLATIONS, link in VIEWS[:12:2] or link in VIEWS[::8])
        faults += [
            (link, fault["id"], fault["nodes"][0]["html"][:200])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        assert page.locator(".stMain").evaluate("main => main.scrollWidth <= main.clientWidth"), (
            link
        )
        plots = page.locator(".js-plotly-plot").evaluate_all(
            "all => all.map(p => p._fullLayout._size.w)"
        )
        assert all(width > 180 for width in plots), f"a cramped chart on {link}"
        assert page.evaluate(SMALL_FIELDS) == [], f"Safari would zoom in on {link}"
        assert page.get_by_text("Deploy").count() == 0
    assert page.evaluate("document.documentElement.dataset.theme") == scheme
    assert faults == []
    assert [url for url in requests if not url.removeprefix("blob:").startswith(viewer.root)] == []
