"""Finding a Chromium for tests and benchmarks. Run as a module, it installs one if it must."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

MISSING = (
    "No Chromium was found and none could be installed, so nothing can run in a browser. "
    "Install Chromium or Chrome, or set CHROMIUM to its path."
)
# The shell opens a page in half the time, having no window to draw round it.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find(playwright: Playwright) -> str | None:
    places = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
    places.append(playwright.chromium.executable_path)
    return next((place for place in places if place and Path(place).exists()), None)


@contextmanager
def launched() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        if not (path := find(playwright)):
            raise FileNotFoundError(MISSING)
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


def phone(browser: Browser) -> BrowserContext:
    """What a phone's browser leaves of its screen."""
    return browser.new_context(
        viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        if not find(driver):
            subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
        if not find(driver):
            print(MISSING, file=sys.stderr)
