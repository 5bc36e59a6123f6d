"""How quickly a profile, its history and the leaderboard load from a million stored hands.

Times whole HTTP requests to a real server, made by an account that owns a quarter of the hands.
The database was just written, so it is in the operating system's cache. It takes about 1 GB.
"""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks.harness import archive, report
from benchmarks.harness.servers import ENGINES, storage, upcard
from tests.support.servers import ProcessServer

LARGEST_SHARE = 0.25
DEEP = 500
"""A deep page starts this far from the oldest hand in the database, or in the account's game."""

REQUESTS = {
    "Profile": ("/api/me", "stats"),
    "Chart": ("/api/me/progress/casino", "points"),
    "History, first page": ("/api/me/hands", "hands"),
    "History, deep page": (f"/api/me/hands?before={DEEP}", "hands"),
    "One game's history, first page": ("/api/me/hands?game=casino", "hands"),
    "One game's history, deep page": (f"/api/me/hands?game=casino&before={DEEP}", "hands"),
    "Leaderboard by wins": ("/api/leaderboard/casino?by=won", "leaders"),
    "Leaderboard by chips": ("/api/leaderboard/casino?by=net", "leaders"),
}


def timed(server: ProcessServer, token: str, path: str, field: str) -> float:
    started = time.perf_counter()
    response = server.get(path, token)
    elapsed = time.perf_counter() - started
    if not response.json().get(field):
        raise AssertionError(f"{path} has no {field}: {response.text}")
    return elapsed


def measure(engine: str, hands: int, accounts: int, repeats: int) -> Iterator[list[float]]:
    with storage(engine) as database:
        with upcard(database) as server:
            token = server.register("north")
        archive.fill(database.url, hands, accounts, LARGEST_SHARE)
        with upcard(database) as server:
            for path, field in REQUESTS.values():
                yield [timed(server, token, path, field) for _ in range(repeats)]


def main() -> None:
    parser = report.flags(__doc__)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=[*ENGINES], help="to try")
    parser.add_argument("--hands", type=int, default=1_000_000, help="to store")
    parser.add_argument("--accounts", type=int, default=10_000, help="to share them among")
    parser.add_argument("--repeats", type=int, default=50, help="of each request")
    chosen = parser.parse_args()
    results = [
        list(measure(engine, chosen.hands, chosen.accounts, chosen.repeats))
        for engine in chosen.engines
    ]
    titles = (f"{ENGINES[e]}, {figure}" for e in chosen.engines for figure in ("median", "worst"))
    report.heading(f"{chosen.hands:,} hands, {chosen.accounts:,} accounts", *titles)
    for name, *by_engine in zip(REQUESTS, *results, strict=True):
        report.row(name, *(report.ms(f(times)) for times in by_engine for f in (median, max)))


if __name__ == "__main__":
    main()
