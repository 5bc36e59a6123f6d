"""What a move costs Upcard and boardgame.io, at two-seat tables with one move in flight each.

To keep it fair, the servers take turns within one run, and the same client plays the same
strategy over uncompressed websockets. Each is warmed up first, and gets new tables for every
turn, since FlatFile rewrites a match's whole log on each move. CPU is the user and system time
of all a server's threads. boardgame.io runs in production mode with undo and credentials off.
A machine's speed drifts, so each turn is compared with the in-memory peer's in the same lap.

What differs: Upcard syncs every move to disk before anyone hears of it. FlatFile writes after
sending, and never syncs.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, product
from statistics import median, quantiles

from benchmarks.harness import loads, report
from benchmarks.harness.boardgame import Match, boardgame
from benchmarks.harness.pair import Pair
from benchmarks.harness.servers import ENGINES, cpu_seconds, storage, upcard
from tests.support.servers import ProcessServer

SETTLE_SECONDS = 0.3
PEER = "boardgame.io, memory"


@dataclass(frozen=True)
class Turn:
    """All in seconds, and for one move."""

    cpu: float
    database_cpu: float
    wall: float
    latencies: list[float]


@dataclass
class Contender:
    name: str
    pid: int
    new_table: Callable[[], Awaitable[loads.Playable]]
    database_cpu: Callable[[], float] = lambda: 0
    turns: list[Turn] = field(default_factory=list)

    async def play(self, table_count: int, moves: int) -> Turn:
        tables = await loads.many(self.new_table, table_count)
        cpu, database_cpu = await self._cpu_once_settled()
        started = time.perf_counter()
        latencies = await loads.flat_out(tables, moves, in_flight=table_count)
        wall = time.perf_counter() - started
        cpu_after, database_cpu_after = await self._cpu_once_settled()
        await loads.close_all(tables)
        await self._cpu_once_settled()
        cpu, database_cpu = cpu_after - cpu, database_cpu_after - database_cpu
        return Turn(cpu / moves, database_cpu / moves, wall / moves, latencies)

    async def _cpu_once_settled(self) -> tuple[float, float]:
        await asyncio.sleep(SETTLE_SECONDS)
        return cpu_seconds(self.pid), self.database_cpu()


def signed_in(server: ProcessServer, tables: int) -> Callable[..., Awaitable[Pair]]:
    """Makes tables at which everyone has an account of their own."""
    tokens = [[server.register(f"{side}{n}") for side in ("north", "south")] for n in range(tables)]
    pairs = cycle(tokens)
    return lambda cuts=False: Pair.at(server.url, tokens=next(pairs), cuts=cuts)


def contenders(
    stack: ExitStack, engines: list[str], release: str | None, tables: int
) -> Iterator[Contender]:
    for name, flat_file in ("boardgame.io, FlatFile", True), (PEER, False):
        url, pid = stack.enter_context(boardgame(flat_file))
        yield Contender(name, pid, partial(Match.at, url))
    programs = {"Upcard": None} | ({"The release": release} if release else {})
    for engine, (title, program) in product(engines, programs.items()):
        database = stack.enter_context(storage(engine))
        server = stack.enter_context(upcard(database, program=program))
        name, pid = f"{title}, {ENGINES[engine]}", server.process.pid
        yield Contender(name, pid, partial(Pair.at, server.url), database.cpu_seconds)
        if engine == "sqlite":
            with_accounts = signed_in(server, tables)
            yield Contender(f"{name}, signed in", pid, with_accounts)
            if program is None:
                yield Contender(f"{name}, with cuts", pid, partial(Pair.at, server.url, cuts=True))
                yield Contender(f"{name}, signed in, with cuts", pid, partial(with_accounts, True))


async def race(everyone: list[Contender], tables: int, moves_each: int, turns: int) -> None:
    for contender in everyone:
        await contender.play(tables, tables * moves_each // 2)
    for turn in range(turns):
        for contender in everyone[::-1] if turn % 2 else everyone:
            contender.turns.append(await contender.play(tables, tables * moves_each))


def show(everyone: list[Contender]) -> None:
    report.heading(
        "Server", "CPU per move", "Range", "Against memory", "Middle half",
        "PostgreSQL's CPU", "Moves a second", "p50", "p99",
    )  # fmt: skip
    peer = next(contender for contender in everyone if contender.name == PEER)
    for contender in everyone:
        cpus = [turn.cpu for turn in contender.turns]
        ratios = [cpu / turn.cpu for cpu, turn in zip(cpus, peer.turns, strict=True)]
        low, middle, high = quantiles(ratios, method="inclusive")
        database_cpu = median(turn.database_cpu for turn in contender.turns)
        latencies = [latency for turn in contender.turns for latency in turn.latencies]
        report.row(
            contender.name,
            report.us(median(cpus)),
            f"{min(cpus) * 1e6:,.0f} to {report.us(max(cpus))}",
            f"{middle:.2f}x",
            "" if contender is peer else f"{low:.2f} to {high:.2f}",
            report.us(database_cpu) if database_cpu else "",
            round(1 / median(turn.wall for turn in contender.turns)),
            *(report.ms(report.percentile(latencies, percent)) for percent in (50, 99)),
        )


def main() -> None:
    parser = report.flags(__doc__)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=[*ENGINES], help="to try")
    parser.add_argument("--tables", type=int, default=100, help="of two bots each")
    parser.add_argument("--moves", type=int, default=40, help="at each table, in each turn")
    parser.add_argument("--turns", type=int, default=15, help="for each server, 2 or more")
    parser.add_argument("--release", metavar="PROGRAM", help="another `upcard` to race against")
    chosen = parser.parse_args()
    with ExitStack() as stack:
        everyone = list(contenders(stack, chosen.engines, chosen.release, chosen.tables))
        loads.run(race(everyone, chosen.tables, chosen.moves, chosen.turns))
    show(everyone)


if __name__ == "__main__":
    main()
