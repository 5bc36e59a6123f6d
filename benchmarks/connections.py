"""Memory for each seated connection, and whether a crowd makes moves dearer.

Two servers, one with a tenth of the other's connections, take turns at the same loads, spread
over all their Classic tables. CPU includes all that a server does meanwhile, such as pings.
"""

import asyncio
import resource
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from statistics import median

from benchmarks.harness import loads, report
from benchmarks.harness.pair import Pair
from benchmarks.harness.servers import ENGINES, cpu_seconds, resident_bytes, storage, upcard
from tests.support.servers import ProcessServer

WARM_UP_TABLES = 10
MOVES_IN_A_ROUND = 5


class Crowd:
    def __init__(self, server: ProcessServer, connections: int) -> None:
        self.connections = connections
        self.tables: list[Pair] = []
        self.cpu_per_move: defaultdict[str, list[float]] = defaultdict(list)
        self.bytes_before = self.bytes_after = 0
        self._url, self._pid = server.url, server.process.pid

    async def arrive(self) -> None:
        early = await loads.many(partial(Pair.at, self._url), WARM_UP_TABLES)
        await loads.flat_out(early, moves=20 * WARM_UP_TABLES)
        await loads.close_all(early)
        self.bytes_before = resident_bytes(self._pid)
        self.tables = await loads.many(partial(Pair.at, self._url), self.connections // 2)
        # Tables that began together would all deal together, and a deal is the dearest move.
        for head_start in range(MOVES_IN_A_ROUND):
            ahead = self.tables[head_start::MOVES_IN_A_ROUND]
            await loads.flat_out(ahead, moves=len(ahead) * (head_start + 1))

    async def bear(self, name: str, load: Callable[[list[Pair]], Awaitable[list[float]]]) -> None:
        before = cpu_seconds(self._pid)
        moves = len(await load(self.tables))
        self.cpu_per_move[name].append((cpu_seconds(self._pid) - before) / moves)

    async def leave(self) -> None:
        if any(bot.link.is_closed for table in self.tables for bot in table.bots):
            raise ConnectionError("The server dropped some of its players.")
        self.bytes_after = resident_bytes(self._pid)
        await loads.close_all(self.tables)


async def measure(crowds: list[Crowd], rate: int, seconds: float, moves: int, turns: int) -> None:
    for crowd in crowds:
        await crowd.arrive()
    for _ in range(turns):
        for crowd in crowds:
            await crowd.bear("flat out", partial(loads.flat_out, moves=moves))
        for crowd in crowds:
            await crowd.bear(
                f"at {rate} a second",
                lambda tables: loads.steady([table.move for table in tables], rate, seconds),
            )
    await asyncio.gather(*(crowd.leave() for crowd in crowds))


def show(few: Crowd, many: Crowd) -> None:
    both = few, many
    report.heading("Seated connections", *(f"{crowd.connections:,}" for crowd in both), "Ratio")
    report.row("Memory before", *(report.mib(crowd.bytes_before) for crowd in both), "")
    report.row("Memory after play", *(report.mib(crowd.bytes_after) for crowd in both), "")
    each = ((crowd.bytes_after - crowd.bytes_before) / crowd.connections for crowd in both)
    report.row("Memory per connection", *(f"{size / 1024:.1f} KiB" for size in each), "")
    for load in few.cpu_per_move:
        low, high = (median(crowd.cpu_per_move[load]) for crowd in both)
        report.row(f"CPU per move, {load}", report.us(low), report.us(high), f"{high / low:.2f}")


def allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def main() -> None:
    parser = report.flags(__doc__)
    parser.add_argument("--engine", choices=ENGINES, default="sqlite", help="to store moves in")
    parser.add_argument("--connections", type=int, default=10_000, help="on the fuller server")
    parser.add_argument("--rate", type=int, default=200, help="moves a second, when steady")
    parser.add_argument("--seconds", type=float, default=10, help="of each steady turn")
    parser.add_argument("--moves", type=int, default=5000, help="in each flat-out turn")
    parser.add_argument("--turns", type=int, default=7, help="at each load; the median is shown")
    chosen = parser.parse_args()
    allow_open_files(chosen.connections * 11 // 10 + 100)
    with ExitStack() as stack:
        crowds = []
        for connections in chosen.connections // 10, chosen.connections:
            database = stack.enter_context(storage(chosen.engine))
            crowds.append(Crowd(stack.enter_context(upcard(database)), connections))
        loads.run(measure(crowds, chosen.rate, chosen.seconds, chosen.moves, chosen.turns))
    show(*crowds)


if __name__ == "__main__":
    main()
