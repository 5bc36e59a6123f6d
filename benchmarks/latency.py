"""The time from a move to the other player's view, at a steady rate of moves.

Measured alone, then while other people log in and ask the coach for hints at Casino tables, and
then beside Casino tables where one person plays six computer players.
"""

import asyncio
import time
from collections.abc import Sequence
from functools import partial

import httpx

from benchmarks.harness import loads, report
from benchmarks.harness.bot import Bot, sit_down
from benchmarks.harness.games_night import GamesNight
from benchmarks.harness.pair import Pair
from benchmarks.harness.servers import ENGINES, cpu_seconds, storage, upcard
from tests.support.servers import PASSWORD, ProcessServer

USERNAME = "north"
PEOPLE = 10
"""How many log in, and how many ask for hints."""
THINKING_SECONDS = 1
MATCH_ROUNDS = 200

Mix = dict[str, tuple[Sequence[loads.Errand], float]]
"""Loads that run together: by name, the errands and how many to run a second."""


async def log_in(http: httpx.AsyncClient, username: str = USERNAME) -> float:
    started = time.perf_counter()
    response = await http.post("/api/login", json={"username": username, "password": PASSWORD})
    response.raise_for_status()
    return time.perf_counter() - started


async def ask_for_hint(bot: Bot) -> float:
    """Plays on to a new decision first, so that the coach cannot answer from memory."""
    while move := bot.move:
        await bot.ask("act", **move)
        if "hit" in bot.view["you"]["actions"]:
            break
    started = time.perf_counter()
    await bot.ask("advise")
    return time.perf_counter() - started


async def measure(
    server: ProcessServer,
    tables: int,
    rate: float,
    logins: float,
    hints: float,
    bot_tables: int,
    seconds: float,
) -> None:
    pairs = await loads.many(partial(Pair.at, server.url), tables)
    learners = [Bot() for _ in range(PEOPLE)]
    for bot in learners:
        await sit_down([bot], [server.url], "casino")
        await ask_for_hint(bot)
    moves = [pair.move for pair in pairs]
    await loads.steady(moves, rate, seconds / 10)

    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as http:
        alone: Mix = {"Moves, alone": (moves, rate)}
        crowded: Mix = {
            "Moves, with logins and hints": (moves, rate),
            "Those logins": ([partial(log_in, http)] * PEOPLE, logins),
            "Those hints": ([partial(ask_for_hint, bot) for bot in learners], hints),
        }
        report.heading("Load", "A second", "p50", "p99", "Worst", "Server's CPU")
        for mix in alone, crowded:
            await run_mix(server, mix, seconds)
    await run_beside_bots(server, {"Moves, beside bots": (moves, rate)}, bot_tables, seconds)
    await loads.close_all(pairs)
    for bot in learners:
        await bot.link.close()


async def run_mix(server: ProcessServer, mix: Mix, seconds: float) -> None:
    cpu, started = cpu_seconds(server.process.pid), time.perf_counter()
    results = await asyncio.gather(*(loads.steady(*load, seconds) for load in mix.values()))
    elapsed = time.perf_counter() - started
    busy = f"{(cpu_seconds(server.process.pid) - cpu) / elapsed:.0%} of a core"
    for name, latencies in zip(mix, results, strict=True):
        times = (report.ms(report.percentile(latencies, percent)) for percent in (50, 99, 100))
        report.row(name, f"{len(latencies) / elapsed:.1f}", *times, busy)
        busy = ""


async def run_beside_bots(server: ProcessServer, mix: Mix, tables: int, seconds: float) -> None:
    nights = await loads.many(partial(GamesNight.at, [server.url], MATCH_ROUNDS), tables)
    playing = [asyncio.create_task(night.play(THINKING_SECONDS)) for night in nights]
    await asyncio.sleep(seconds / 4)
    moved = sum(night.counts["bot moves"] for night in nights)
    await run_mix(server, mix, seconds)
    moved = sum(night.counts["bot moves"] for night in nights) - moved
    report.row("Those bots' plays", f"{moved / seconds:.1f}", "", "", "", "")
    for night, task in zip(nights, playing, strict=True):
        if not task.cancel():
            task.result()  # It ended early, so this raises its error.
        await night.close()


def main() -> None:
    parser = report.flags(__doc__)
    parser.add_argument("--engine", choices=ENGINES, default="sqlite", help="to store moves in")
    parser.add_argument("--tables", type=int, default=100, help="of two bots each")
    parser.add_argument("--rate", type=float, default=200, help="moves a second")
    parser.add_argument("--logins", type=float, default=5, help="a second")
    parser.add_argument("--hints", type=float, default=20, help="a second")
    parser.add_argument("--bot-tables", type=int, default=100, help="of one person and six bots")
    parser.add_argument("--seconds", type=float, default=45, help="for each of the three loads")
    chosen = parser.parse_args()
    with storage(chosen.engine) as database, upcard(database) as server:
        server.register(USERNAME)
        rates = chosen.rate, chosen.logins, chosen.hints
        loads.run(measure(server, chosen.tables, *rates, chosen.bot_tables, chosen.seconds))


if __name__ == "__main__":
    main()
