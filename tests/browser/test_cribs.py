import re

CRIBS = "/learn?show=go_big&part=cribs"
PAPER = """[document.documentElement, document.body].map((each) => getComputedStyle(each))
    .map((style) => `${style.backgroundColor} ${style.colorScheme}`)"""


def printed(page):
    """How many pages Chromium prints, and all the text that shows in print."""
    pages = len(re.findall(rb"/Type\s*/Page\b", page.pdf()))
    page.emulate_media(media="print")
    text = page.inner_text("body")
    page.emulate_media(media="null")
    return pages, text


def test_a_crib_prints_as_one_page_without_the_site_and_links_to_where_it_fails(desk):
    page = desk.open(CRIBS)
    page.wait_for_selector(".gs-ladder")
    pages, text = printed(page)
    assert pages == 1 and "past Go Big" in text and "Never stop" not in text and "Learn" not in text
    for theme in ("dark", "light"):
        page.emulate_media(media="print")
        page.evaluate("theme => (document.documentElement.dataset.theme = theme)", theme)
        paper = page.evaluate(PAPER)
        page.emulate_media(media="null")
        assert paper == ["rgb(255, 255, 255) light"] * 2
    page.evaluate("() => { window.print = () => (window.wasAsked = true) }")  # a dialog would block
    desk.press("Print crib 1")
    assert page.evaluate("wasAsked")
    pages, text = printed(page)
    assert pages == 1 and "Never stop" in text and "past Go Big" not in text

    simpler = page.locator(".gs-ladder > li", has_text="Never stop")
    simpler.locator("summary").click()
    simpler.locator(".gs-pitfalls a").first.click()
    desk.catch_up()
    assert "Stop" in page.inner_text("[data-verdict]")
    assert "Never stop" not in printed(page)[1]

    desk.open("/learn?show=lucky13&part=cribs&utility=crra&risk=2")
    pages, text = printed(page)
    assert pages == 1 and "Count 2" in text and "Up to ½ outside it" in text
