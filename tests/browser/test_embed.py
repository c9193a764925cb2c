"""A game in another site's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_rooms import ROOM, open_room

FITS = (
    """(page) => page.scrollWidth <= page.clientWidth && page.scrollHeight <= page.clientHeight"""
)


@pytest.fixture
def post(nginx, tmp_path):
    """Puts HTML on a site of its own, which differs from ours by its port."""
    (page := tmp_path / "index.html").touch()
    root = nginx(f"server {{ listen 80; root {tmp_path}; try_files /index.html =404; }}", "")

    def publish(html):
        page.write_text(f'<meta charset="utf-8"><body style="margin:0">{html}', "utf-8")
        return f"{root}/{len(html)}"

    return publish


def test_a_blogs_reader_steps_and_plays_and_nothing_is_saved_or_hosted(visit, post):
    blogger = visit(viewport={"width": 320, "height": 700}, color_scheme="dark")
    open_room(blogger, "/go_big?log=4-6-1-4-stop")
    page = blogger.page
    blogger.press("Share")
    blogger.press("From the start")
    blogger.catch_up()
    snippet = page.get_by_role("button", name="Copy embed").get_attribute("data-copy")
    key, asked = page.evaluate(ROOM)["key"], []
    frame = page.frame_locator("iframe")
    verdict, html = expect(frame.locator("[data-verdict]")), frame.locator("html")

    # With storage within reach, and as WordPress frames it, with no origin or storage at all.
    for sandbox in ("", 'sandbox="allow-scripts"'):
        page.goto("about:blank")
        stored = page.context.storage_state()
        page.on("request", lambda request: asked.append(request.url))
        page.goto(post(snippet.replace("<iframe", f"<iframe {sandbox}")))
        verdict.to_contain_text("Tap the first roll")
        frame.get_by_role("button", name="Step forward").click()
        verdict.to_contain_text("Bank $1,000")
        frame.get_by_role("button", name="Play along").click()
        frame.get_by_role("button", name="Next").click()
        verdict.to_contain_text("What would you do?")
        frame.locator('[data-event="roll"]').click()
        verdict.to_contain_text("Roll on: best")
        for theme, width in (("light", 800), ("dark", 320)):
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size({"width": width, "height": 700})
            expect(html).to_have_attribute("data-theme", theme)
            assert frame.locator(".gs-first").evaluate(FITS)
        opening = frame.get_by_role("link", name="Open").get_attribute("href")
        assert "sealed=" in opening and "picks=" in opening and "embed" not in opening
        assert key not in html.inner_html() and not frame.locator("[data-room]").count()
        page.goto("about:blank")
        assert page.context.storage_state() == stored
    assert not [each for each in asked if "_stcore" in each or "/static/js/" in each]

    # The tallest keys, and a tap that the site itself would save.
    page.goto(post(snippet.replace("go_big", "deal").replace("sealed=", "edition=us&amp;x=")))
    frame.locator('[data-event="100"]').click()
    expect(frame.locator("[data-log]")).to_have_attribute("data-log", "100")
    assert frame.locator(".gs-first").evaluate(FITS)
    with page.context.expect_page() as opened:
        frame.get_by_role("button", name="Why?").click()
    opened.value.wait_for_url(re.compile("/deal[?](?!.*embed).*panel=why"), wait_until="commit")
    opened.value.close()
    assert "deal?" not in str(page.context.storage_state())

    # The whole site in such a frame, in the host's own browser.
    page.goto(post(f'<iframe src="{blogger.root}/go_big?share=here" height="660"></iframe>'))
    expect(frame.get_by_role("button", name="Copy link")).to_be_visible()
    expect(frame.locator("[data-room-section]")).to_be_empty()
    assert (
        html.evaluate("'gameshow.room' in localStorage")
        and not frame.locator("[data-room]").count()
    )
