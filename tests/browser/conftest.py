from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.window import DESKTOP, Window

SHORT_WAITS = Path(__file__).with_name("short_waits.js")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def device(browser):
    """Makes a browser profile, as a function that opens windows in it.

    No test may raise an error in the page or break its content security policy.
    """
    faults = []

    def new_device(**options):
        profile = profiles.enter_context(browser.new_context(reduced_motion="reduce", **options))
        profile.add_init_script(path=SHORT_WAITS)
        profile.set_default_timeout(30_000)
        profile.on("weberror", lambda error: faults.append(error.error.stack))
        profile.on(
            "console", lambda line: "Security Policy" in line.text and faults.append(line.text)
        )

        def open_window(url, size=DESKTOP):
            page = profile.new_page()
            page.set_viewport_size(size)
            page.goto(url)
            return Window(page)

        open_window.profile = profile
        return open_window

    with ExitStack() as profiles:
        yield new_device
    assert faults == []


@pytest.fixture
def window(device):
    """Opens windows that all share one profile, as two windows of one browser do."""
    return device()


@pytest.fixture
def sit(server, window):
    """Makes a table and opens a window at it for each player."""

    def sit_down(game="classic", stack=None, players=1, size=DESKTOP, at=server, **fields):
        code = at.connect().ok("create", game=game, stack=stack, **fields)["table"]
        url = f"{at.url}/t/{code}"
        return [window(url, size).is_in_seat(number + 1) for number in range(players)]

    return sit_down
