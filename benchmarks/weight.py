"""What a first visit downloads over plain HTTP, from the lobby to a first hand of each game.

Chromium opens the lobby at a name that is not localhost, so it asks for gzip and not Brotli, as on
a LAN. Responses count with their headers, and the socket's messages count uncompressed.
"""

from playwright.sync_api import sync_playwright

from benchmarks.harness import report
from benchmarks.harness.servers import storage, upcard
from tests.browser import chromium
from tests.browser.weighing import weigh_first_hand
from tests.browser.window import DESKTOP, Device

KINDS = ("Scripts", "Styles", "Other", "Socket")


def main() -> None:
    report.flags(__doc__).parse_args()
    report.heading("Game", *KINDS, "In all")
    with storage("sqlite") as database, upcard(database) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for game in ("classic", "duel", "casino"):
            with browser.new_context(viewport=DESKTOP) as profile:
                received = weigh_first_hand(server, Device(profile), game)
            sizes = [*(received[kind] for kind in KINDS), received.total()]
            report.row(game.title(), *(f"{size / 1000:.1f} KB" for size in sizes))


if __name__ == "__main__":
    main()
