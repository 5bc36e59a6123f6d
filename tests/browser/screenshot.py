"""Retakes the README's picture: a Casino table with bots, some way into its shoe."""

import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.window import DESKTOP, Device
from tests.support.servers import Clock, ThreadServer

PICTURE = Path(__file__).parents[2] / "docs" / "table.jpg"
LEAST_DEALT = 90


def play_until_a_hard_choice(window, watcher):
    """Returns on the window's turn, with a total from 12 to 16."""
    window.type("Your bet", "35")
    offered = window.page.locator(".controls button:enabled:not([aria-disabled])")
    while True:
        button = offered.filter(has_text=re.compile("^(Bet|Decline|Stand)"))
        if button.inner_text() == "Stand":
            view = watcher.sync().view
            total = view["seats"][0]["hands"][0]["total"]
            if view["shoe"]["dealt"] > LEAST_DEALT and 12 <= total <= 16:
                return
        button.click()


if __name__ == "__main__":
    with (
        patch("upcard.table.games_night.bots.THINKING_SECONDS", 0),
        TemporaryDirectory() as folder,
        closing(ThreadServer(f"sqlite:///{folder}/db", Clock(None))) as server,
        sync_playwright() as playwright,
    ):
        watcher = server.connect()
        code = watcher.ok("create", game="casino")["table"]
        profile = chromium.launch(playwright).new_context(viewport=DESKTOP)
        window = Device(profile)(f"{server.url}/t/{code}").press("Not now")
        window.press("Settings", "Instant", "Close", *["Host", "Add an expert bot"] * 6)
        play_until_a_hard_choice(window, watcher.join(table=code, watch=True))
        window.press("Hint").shows("See it on the chart").fits()
        window.page.mouse.move(0, 0)
        window.page.screenshot(path=PICTURE, quality=88)
