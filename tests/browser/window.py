"""A browser window, driven the way a player would: by roles and by the words on the page."""

import re
import time

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from tests.support.servers import PASSWORD

DESKTOP = {"width": 1280, "height": 800}
LAPTOP = {"width": 1366, "height": 650}
HALF_WIDTH = {"width": 640, "height": 720}
LANDSCAPE = {"width": 844, "height": 340}
PHONE = {"width": 390, "height": 664}

expect.set_options(timeout=30_000)


class Window:
    def __init__(self, page):
        self.page = page

    def button(self, name):
        if name == "Bet":  # It goes on to say how much.
            name = re.compile(r"^Bet( \$[\d,]+)?$")
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).last.click()
        return self

    def key(self, key, button):
        """Presses a key once the button that it stands for is ready."""
        expect(self.button(button)).to_be_enabled()
        self.page.keyboard.press(key)

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        return self

    def says(self, text):
        expect(self.page.locator(".status [role=status]")).to_contain_text(text)
        return self

    def shows(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self

    def lacks(self, text):
        expect(self.page.get_by_text(text).filter(visible=True)).to_have_count(0)
        return self

    def stop_the_clock(self):
        """Stops the page's timers, which then have their real lengths and follow `page.clock`."""
        now = int(time.time())
        self.page.clock.set_fixed_time(now)  # So that `now` cannot be past by the next line.
        self.page.clock.pause_at(now)
        return self

    def seat(self, number):
        return self.page.locator(f'[aria-label^="Seat {number},"]')

    def is_in_seat(self, number):
        expect(self.seat(number)).to_have_attribute("data-own", "true")
        return self

    def cards(self, where):
        return where.locator(".card").evaluate_all("cards => cards.map(card => card.ariaLabel)")

    @property
    def dealer(self):
        return self.page.get_by_role("region", name="Dealer", exact=True)

    @property
    def log(self):
        return self.page.get_by_role("log")

    @property
    def code(self):
        self.page.wait_for_url("**/t/*")
        return self.page.url.rsplit("/", 1)[1]

    def sign_in(self, username, register=False, remember=False):
        self.press("Sign in")
        if register:
            self.press("Register")
        self.type("Username", username).type("Password", PASSWORD)
        self.page.get_by_label("Keep me signed in").set_checked(remember)
        self.page.get_by_label("Password", exact=True).press("Enter")
        expect(self.button(username)).to_be_visible()
        return self

    def is_accessible(self):
        """Asserts that axe finds nothing."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        results = AxeResults(self.page.evaluate(AXE_VIOLATIONS))
        assert results.violations_count == 0, results.generate_report()
        return self

    def fits(self):
        """Asserts that nothing on the felt overlaps or is cut off, and buttons are in reach."""
        assert self.page.evaluate(LAYOUT_FAULTS) == []
        return self


AXE_VIOLATIONS = """async () => {
  await Promise.allSettled(document.getAnimations().map((a) => a.finished));
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return { violations };
}"""

LAYOUT_FAULTS = """async () => {
  await Promise.allSettled(document.getAnimations().map((a) => a.finished));
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) =>
    box(e).width > 1 && box(e.closest(".cards") ?? e).width > 1);
  const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top
    && a.bottom <= b.bottom;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = { left: 0, top: -scrollY, right: innerWidth, bottom: innerHeight - scrollY };
  const felt = box(document.querySelector(".felt"));
  const pieces = all(".felt :is(.card, .plate, .print, .verdict, .hand-line, .seat-score)");
  const owner = (element) => element.closest(".cards") ?? element;
  const name = (element) => element.ariaLabel ?? element.textContent;
  return [
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
    ...all(".felt, .stage button").filter((e) => !within(box(e), screen))
      .map((e) => `off screen: ${name(e)}`),
    ...all(".stage button").filter((e) => Math.min(box(e).width, box(e).height) < 44)
      .map((e) => `too small: ${name(e)}`),
    ...pieces.filter((e) => !within(box(e), felt)).map((e) => `off the felt: ${name(e)}`),
    ...pieces.flatMap((a, at) => pieces.slice(at + 1)
      .filter((b) => owner(a) !== owner(b) && overlap(box(a), box(b)))
      .map((b) => `${name(a)} covers ${name(b)}`)),
  ];
}"""
