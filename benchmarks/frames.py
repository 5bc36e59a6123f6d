"""Frame times at a full Casino table, with the browser's CPU slowed down.

One window plays beside six bots, at the normal pace and with sound. Only frames in which
something is moving are counted, since a still page never misses one. "On screen" is the time
between frames that the compositor presents, which is what a player sees. "Main thread" is the time
between animation callbacks, which is how long a press might have to wait.
"""

import json
from collections import defaultdict

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from benchmarks.harness import report
from benchmarks.harness.servers import storage, upcard
from tests.browser import chromium
from tests.browser.window import Device, Window
from tests.support.servers import ProcessServer

SCREENS: dict[str, ViewportSize] = {
    "Phone": {"width": 390, "height": 664},
    "Laptop": {"width": 1280, "height": 800},
}
ONE_FRAME = 0.017
FRAME_REPORTS = "disabled-by-default-devtools.timeline.frame"
RECORD = """() => {
  window.gaps = [];
  let [last, movingUntil] = [0, 0];
  const MOTION_MS = 400;
  for (const start of ["animationstart", "transitionstart"]) {
    addEventListener(start, ({ timeStamp }) => (movingUntil = timeStamp + MOTION_MS), true);
  }
  requestAnimationFrame(function frame(now) {
    if (last && last < movingUntil) gaps.push((now - last) / 1000);
    last = now;
    requestAnimationFrame(frame);
  });
}"""
"""Counts frames from the one that draws a motion's start until a card would have landed."""
OFFERED = """() => [...document.querySelectorAll(".controls button:enabled")]
  .filter((button) => !button.ariaDisabled)
  .map((button) => button.textContent).find((label) => /^(Bet|Decline|Stand)/.test(label))"""
KEYS = {"Bet": "Enter", "Decline": "n", "Stand": "s"}


def play(player: Window, rounds: int) -> None:
    """Bets, declines and stands by keyboard, since Playwright's clicks use the page's own CPU."""
    player.type("Your bet", "25")
    bets = 0
    while True:
        move = player.page.wait_for_function(OFFERED, polling=500).json_value().split()[0]
        bets += move == "Bet"
        if bets > rounds:
            return
        player.page.wait_for_timeout(2500 if move == "Bet" else 500)
        player.page.keyboard.press(KEYS[move])
        player.page.wait_for_timeout(1000)


def presented(trace: bytes) -> list[float]:
    """Returns how long each frame took to follow the last, by the compositor's own reports."""
    reports = (event["args"].get("frame_reporter") for event in json.loads(trace)["traceEvents"])
    states: dict[int, set[str]] = defaultdict(set)
    for each in filter(None, reports):
        if each["has_compositor_animation"] or each["has_main_animation"]:
            states[each["frame_sequence"]].add(each["state"])
    times, dropped = [], 0
    for _, state in sorted(states.items()):
        if state & {"STATE_PRESENTED_ALL", "STATE_PRESENTED_PARTIAL"}:
            times.append((1 + dropped) / 60)
        dropped = dropped + 1 if state == {"STATE_DROPPED"} else 0
    return times


def measure(
    server: ProcessServer, browser: Browser, size: ViewportSize, slowdown: int, rounds: int
) -> dict[str, list[float]]:
    with browser.new_context(viewport=size) as profile:
        profile.set_default_timeout(120_000)
        code = server.connect().ok("create", game="casino")["table"]
        player = Device(profile)(f"{server.url}/t/{code}").press("Not now")
        for seat in range(2, 8):
            player.press("Host", "Add an expert bot").seat(seat).wait_for()
        devtools = profile.new_cdp_session(player.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        player.page.evaluate(RECORD)
        browser.start_tracing(page=player.page, categories=[FRAME_REPORTS])
        play(player, rounds)
        trace = browser.stop_tracing()
        return {"On screen": presented(trace), "Main thread": player.page.evaluate("gaps")}


def main() -> None:
    parser = report.flags(__doc__)
    parser.add_argument("--slowdown", type=int, default=4, help="of the browser's main thread")
    parser.add_argument("--rounds", type=int, default=4, help="to play on each screen")
    chosen = parser.parse_args()
    report.heading("Screen", "Frames", "Counted", "Under 17 ms", "p95", "p99", "Worst")
    with storage("sqlite") as database, upcard(database) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright, frugal=False)
        for name, size in SCREENS.items():
            measured = measure(server, browser, size, chosen.slowdown, chosen.rounds)
            for kind, times in measured.items():
                share = sum(time < ONE_FRAME for time in times) / len(times)
                tail = (report.ms(report.percentile(times, percent)) for percent in (95, 99, 100))
                report.row(name, kind, len(times), f"{share:.1%}", *tail)


if __name__ == "__main__":
    main()
