"""The server's memory while visitors come and go, some of them rudely.

Each visit connects, finds or makes a table, plays, may send nonsense, and then leaves, closes or
just vanishes. Exits with 1 if the server logs a traceback, or keeps a connection or a table in
memory after everyone has gone.
"""

import asyncio
import re
import sys
import time
from contextlib import suppress
from random import Random

from benchmarks.harness import loads, report
from benchmarks.harness.bot import Bot, Refused
from benchmarks.harness.servers import ENGINES, open_files, resident_bytes, storage, upcard
from tests.support.servers import ProcessServer

GAMES = ("classic", "duel", "casino")
SAMPLES = 12
ACCOUNTS = 10
NONSENSE = (
    '["no such event", {}]',
    '["act", {"action": "hit", "prompt": "never"}]',
    '["act", {"action": "bet", "prompt": "1.1", "amount": NaN}]',
    '["join", {"table": "NOWHERE"}]',
    '["create", {"game": "classic", "stack": "not cards"}]',
    '["disconnect", {}, {}]',
    '["join", {"name": "' + "x" * 40_000 + '"}]',
    "[" * 5000,
)


class Visitors:
    def __init__(self, url: str, tokens: list[str]) -> None:
        self.visits = 0
        self._url, self._tokens, self._random = url, tokens, Random(0)

    async def keep_coming(self, until: float) -> None:
        while time.monotonic() < until:
            bot = Bot(self._random.choice([None, self._random.choice(self._tokens)]))
            await bot.connect(self._url)
            await self._find_table(bot)
            await self._play(bot)
            await self._go(bot)
            self.visits += 1

    async def _find_table(self, bot: Bot) -> None:
        game = self._random.choice(GAMES)
        if self._random.random() < 0.5:
            await bot.ask("join", game=game, token=bot.token, second_window=True)
        else:
            await bot.join((await bot.ask("create", game=game))["table"])

    async def _play(self, bot: Bot) -> None:
        for _ in range(self._random.randrange(12)):
            if self._random.random() < 0.1:
                nonsense = self._random.choice(NONSENSE)
                if (await bot.link.call_with_text(nonsense))["ok"]:
                    raise AssertionError(f"The server accepted {nonsense:.80}")
            elif bot.view["you"] and (move := bot.move):
                with suppress(Refused):  # A stranger at the table may have moved first.
                    await bot.ask("act", **move)
            else:
                await asyncio.sleep(0.02)

    async def _go(self, bot: Bot) -> None:
        match self._random.choice(["leave", "close", "vanish", "garble"]):
            case "leave":
                await bot.ask("leave")
            case "vanish":
                bot.link.drop()
            case "garble":
                await bot.link.send("this is not Engine.IO")
        await bot.link.close()


async def soak(server: ProcessServer, visitors: Visitors, at_once: int, seconds: float) -> None:
    pid, start = server.process.pid, time.monotonic()
    samples: list[tuple[int, int]] = []

    async def watch() -> None:
        report.heading("Seconds", "Visits", "Memory", "Open files")
        for sample in range(SAMPLES + 1):
            await asyncio.sleep(start + seconds * sample / SAMPLES - time.monotonic())
            visits, memory = visitors.visits, resident_bytes(pid)
            samples.append((visits, memory))
            report.row(round(time.monotonic() - start), visits, report.mib(memory), open_files(pid))

    await asyncio.gather(watch(), *(visitors.keep_coming(start + seconds) for _ in range(at_once)))
    (visits_then, then), (visits_now, now) = samples[SAMPLES // 2], samples[-1]
    growth = (now - then) / (visits_now - visits_then)
    print(f"\nIn the second half, memory changed by {growth:+,.0f} bytes a visit.")


def left_behind(server: ProcessServer) -> list[str]:
    """The gauges of connections and tables that fail to return to zero."""
    for _ in range(30):
        kept = re.findall(r"^upcard_(?:connections|tables) .*", server.get("/metrics").text, re.M)
        if kept == ["upcard_connections 0.0", "upcard_tables 0.0"]:
            return []
        time.sleep(1)
    return kept or ["The gauges are missing."]


def main() -> int:
    parser = report.flags(__doc__)
    parser.add_argument("--engine", choices=ENGINES, default="sqlite", help="to store moves in")
    parser.add_argument("--visitors", type=int, default=40, help="at any one time")
    parser.add_argument("--seconds", type=float, default=300, help="to keep it up")
    chosen = parser.parse_args()
    with storage(chosen.engine) as database, upcard(database, "--metrics") as server:
        visitors = Visitors(server.url, [server.register(f"Bot {n}") for n in range(ACCOUNTS)])
        loads.run(soak(server, visitors, chosen.visitors, chosen.seconds))
        faults = left_behind(server) + re.findall(r"Traceback.*(?:\n .*)*\n.*", server.output)
    print(*faults[:5] or ["No traceback was logged, and nothing was left behind."], sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
