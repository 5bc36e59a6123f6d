"""Finds a browser for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",  # It opens a window for a tenth of the full browser's CPU time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
FRUGAL = ["--disable-gpu", "--js-flags=--no-turbofan --no-maglev"]
"""Flags that save CPU time: a test's page is closed before optimised code would repay its cost."""
LAN_NAME = "cards.test"
"""A name mapped to loopback, where the page has no secure context, as on a LAN."""


def find_on_system():
    names = [os.environ.get("UPCARD_TEST_BROWSER", ""), *NAMES]
    return next(filter(None, map(shutil.which, names)), None)


def has_playwrights_own():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def launch(playwright, frugal=True):
    mapping = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    arguments = [*QUIET, *(FRUGAL if frugal else []), mapping, "--no-proxy-server"]
    # With no path, Playwright runs the headless shell that it installed itself.
    return playwright.chromium.launch(executable_path=find_on_system(), args=arguments)


def install():
    attempts = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        command = "apt-get update -qq && apt-get install -y -qq chromium-headless-shell"
        attempts.insert(0, ["sh", "-c", command])
    if all(subprocess.run(attempt, check=False).returncode for attempt in attempts):
        sys.exit("No browser could be installed. Install Chromium, or set UPCARD_TEST_BROWSER.")


if __name__ == "__main__" and not (find_on_system() or has_playwrights_own()):
    install()
