"""Retakes the README's picture: two windows at one Classic table."""

from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.window import DESKTOP, Window
from tests.support.servers import ThreadServer

PICTURE = Path(__file__).parents[2] / "docs" / "table.jpg"

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        closing(ThreadServer(f"sqlite:///{folder}/db", random=Random(2))) as server,
        sync_playwright() as playwright,
    ):
        profile = chromium.launch(playwright).new_context(viewport=DESKTOP)
        first, second = Window(profile.new_page()), Window(profile.new_page())
        for seat, window in enumerate((first, second), 1):
            window.page.goto(server.url)
            window.press("Play").is_in_seat(seat)
        first.press("Deal", "Stand")
        second.press("Hint").shows("See it on the chart").fits()
        second.page.screenshot(path=PICTURE, quality=88)
