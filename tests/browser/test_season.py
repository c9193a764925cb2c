"""The season page, in a browser."""

from itertools import combinations

from playwright.sync_api import expect

BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


def upload(viewer, rows):
    table = "name,link\n" + "\n".join(f"{name},/go_big?log={log}" for name, log in rows)
    file = {"name": "games.csv", "mimeType": "text/csv", "buffer": table.encode()}
    viewer.page.locator("input[type=file]").set_input_files(file)


def test_an_upload_is_paged_outlives_a_visit_elsewhere_and_a_reload_and_can_be_cleared(phone):
    page = phone.open("/season?source=file")
    upload(phone, [*((f"Player {n}", "4-stop") for n in range(12)), ("Typo", "9")])
    phone.sees("Row 14, 'Typo'")
    phone.press("Next")
    expect(page.locator(".gs-table a")).to_have_text(["Player 10", "Player 11"])
    phone.type("Find a name", "player 3")
    expect(page.locator(".gs-table a")).to_have_text(["Player 3"])
    phone.move("/")
    phone.move("/season?source=file")
    phone.sees("1–10 of 12")
    phone.reload()
    phone.sees("1–10 of 12")
    phone.press("Clear the table")
    expect(page.locator(".gs-table")).to_have_count(0)
    assert "games.csv" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_each_file_takes_the_place_of_the_last_however_soon_it_is_chosen(phone):
    page = phone.open("/season?source=file")
    for names in (["Ann"], ["Bob"], ["Cy", "Di", "Ed"]):
        for name in names:
            upload(phone, [(name, "4-stop")])
        expect(page.locator(".gs-table a")).to_have_text(names[-1:])
    phone.press("Clear the table")
    expect(page.locator(".gs-table")).to_have_count(0)


def test_pounds_and_dollars_are_ranked_apart(phone):
    page = phone.open("/season?source=file")
    upload(phone, [("Ann", "4-stop&currency=gbp"), ("Bob", "4-6-stop")])
    tables = page.locator(".gs-table").filter(has=page.locator("a"))
    expect(tables).to_have_count(2)
    expect(tables.filter(has_text="Ann")).to_contain_text("£1,000")
    expect(tables.filter(has_text="Bob")).not_to_contain_text("£")
    phone.press("Clear the table")
    expect(tables).to_have_count(0)


def test_names_on_the_chart_never_cover_each_other(phone):
    page = phone.open("/season?source=file")
    logs = ("4-stop", "4-stop", "4-stop", "5-stop", "4-4", "4-6-stop", "4-6-1-4-stop")
    upload(phone, [(f"WWW Mum {n} of Wembley", log) for n, log in enumerate(logs)])
    labels = page.locator(".gs-plot .annotation-text")
    expect(labels.nth(2)).to_be_visible()
    for a, b in combinations(labels.evaluate_all(BOXES), 2):
        across = a["left"] < b["right"] and b["left"] < a["right"]
        assert not (across and a["top"] < b["bottom"] and b["top"] < a["bottom"])
    phone.press("Clear the table")
    expect(labels).to_have_count(0)
