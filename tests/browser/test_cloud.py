"""Inside a mock of Community Cloud's frame."""

from pathlib import Path

from playwright.sync_api import expect

SITE = """server {{
    listen 80;
    location / {{ root {folder}; default_type text/html; try_files /cloud.html =404; }}
    location /~/+/ {{
        proxy_pass {app}/;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection upgrade;
    }}
}}"""
LOWEST = """() => Math.max(...[...document.querySelectorAll('.gs-pad .gs-key, .stMain')]
    .map((each) => each.getBoundingClientRect().bottom))"""


def test_a_game_is_played_clear_of_the_badges_and_survives_a_reload(visit, server, nginx):
    root = nginx(SITE.format(folder=Path(__file__).parent, app=server.url), "/~/+")
    page = visit(root).page
    page.goto(f"{root}/go_big?log=4")
    app = page.frame_locator("iframe")
    verdict, badges = app.locator(".stMain .gs-verdict"), page.locator("#badges").bounding_box()

    def tap(names):
        for name in names.split():
            app.locator(f'.stMain [data-event="{name}"]').tap()

    expect(verdict).to_contain_text("Bank $1,000")
    tap("6 1 5 undo")
    expect(verdict).to_contain_text("Bank $3,000")
    assert page.frames[1].evaluate(LOWEST) <= badges["y"]
    expect(page).to_have_url(f"{root}/go_big?v=1&log=4-6-1")
    page.reload()
    tap("4 stop")
    expect(verdict).to_contain_text("Stopped with $4,000")
    app.get_by_role("button", name="Share", exact=True).tap()
    expect(app.get_by_label("Link", exact=True)).to_have_value(
        f"{root}/go_big?v=1&log=4-6-1-4-stop"
    )
    app.get_by_role("button", name="Close").tap()

    app.locator(".gs-menu summary").tap()
    app.locator(".gs-bar").get_by_role("link", name="Deal or No Deal").tap()  # the tallest pad
    expect(app.locator('[data-event="250000"]')).to_be_visible()
    expect(page).to_have_url(f"{root}/deal?v=1")
    assert page.frames[1].evaluate(LOWEST) <= badges["y"]
