"""Finds a browser for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
LAN_NAME = "cards.test"
"""Mapped to loopback, to see the page as plain HTTP on a LAN does: with no secure context."""


def find(playwright):
    names = [os.environ.get("UPCARD_TEST_BROWSER", ""), *NAMES]
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


def launch(playwright):
    mapping = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    arguments = [*QUIET, mapping, "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=find(playwright), args=arguments)


def install():
    attempts = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        attempts.insert(0, ["sh", "-c", "apt-get update -qq && apt-get install -y -qq chromium"])
    if all(subprocess.run(attempt, check=False).returncode for attempt in attempts):
        sys.exit("No browser could be installed. Install Chromium, or set UPCARD_TEST_BROWSER.")


if __name__ == "__main__":
    with sync_playwright() as driver:
        is_missing = find(driver) is None
    if is_missing:
        install()
