"""Home, Learn and the bar, in a browser."""

from playwright.sync_api import expect


def test_from_home_to_a_game_its_lesson_and_another_shows(phone):
    page = phone.open("/")
    expect(page.get_by_role("link", name="See this game live")).to_be_in_viewport(ratio=1)
    phone.open("/go_big?prize=56000")
    phone.tap("4 6")
    phone.catch_up()
    page.get_by_role("link", name="How it works").click()
    phone.sees("Go Big: $56,000")
    page.get_by_label("Show", exact=True).select_option("Lucky 13")
    phone.sees("Bet on your own score")
    assert phone.saved == ["/go_big?v=1&prize=56000&log=4-6"]
    phone.menu("Gameshow")
    expect(page.get_by_role("link", name="Resume")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Name of the game")).to_be_in_viewport(ratio=1)


def test_the_bar_folds_where_its_pages_would_not_fit(desk):
    page, size = desk.open("/lucky13"), desk.page.viewport_size
    try:
        for width, is_folded in ((320, True), (900, True), (1280, False)):
            page.set_viewport_size({**size, "width": width})
            expect(page.locator(".gs-menu")).to_be_visible(visible=is_folded)
            expect(page.locator(".gs-share")).to_be_in_viewport(ratio=0.99)
    finally:
        page.set_viewport_size(size)
