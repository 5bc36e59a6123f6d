"""Fills a database with the history that years of play would leave."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, insert

from benchmarks.harness.bot import next_move
from upcard.rules.games.registry import GAMES, new_game
from upcard.rules.shuffle import SECRET_BYTES
from upcard.store.database import Database
from upcard.store.formats import ROUND_FORMAT, pack_round
from upcard.store.schema import accounts, records
from upcard.table.commands.moves import Act
from upcard.table.commands.seating import Join
from upcard.table.decide import decide
from upcard.table.seats import ConnectionId, Login
from upcard.table.table import Table
from upcard.table.view import Score, View
from upcard.table.viewing import view_of

SAMPLES_PER_GAME = 500
FIRST_ACCOUNT = 1
FIRST_ROUND_AT = 1_700_000_000.0
ROUND_COLUMNS = "account_id, game, number, lead, net, finished_at, format, view"

Row = tuple[int, str, int, int, int, float, int, bytes]
Records = defaultdict[tuple[int, str], Counter[str]]


class Sample(NamedTuple):
    game: str
    score: Score
    net: int
    packed: bytes


def fill(url: str, round_count: int, account_count: int, first_share: float) -> None:
    """The first account exists already, and gets this share of the rounds."""
    totals: Records = defaultdict(Counter)
    others = [
        {"username": f"Bot {n}", "name_key": f"bot {n}", "password_hash": "", "created_at": 0}
        for n in range(1, account_count)
    ]
    database = Database.open(url)
    with database.writing() as connection:
        connection.execute(insert(accounts), others)
        _add_rounds(connection, islice(_rows(account_count, first_share, totals), round_count))
        connection.execute(
            insert(records),
            [{"account_id": who, "game": game, **total} for (who, game), total in totals.items()],
        )
        if database.is_shared:
            connection.exec_driver_sql("ANALYZE")  # As autovacuum would have done by now.
    database.close()


def _add_rounds(connection: Connection, rows: Iterator[Row]) -> None:
    """Goes to the driver, which loads them several times faster than SQLAlchemy."""
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        driver.execute("PRAGMA cache_size = -500000")
        driver.executemany(f"INSERT INTO rounds ({ROUND_COLUMNS}) VALUES (?,?,?,?,?,?,?,?)", rows)
    else:
        with driver.cursor().copy(f"COPY rounds ({ROUND_COLUMNS}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)


def _rows(account_count: int, first_share: float, totals: Records) -> Iterator[Row]:
    """Rounds without end, of accounts mixed together as in real play. Keeps `totals` current."""
    random, finished_at = Random(0), FIRST_ROUND_AT
    samples = [
        Sample(game, Score().after(view.own_hands), view.own_net, pack_round(view))
        for game in GAMES
        for view in islice(_played(game, random), SAMPLES_PER_GAME)
    ]
    while True:
        is_first = random.random() < first_share
        account = FIRST_ACCOUNT + (0 if is_first else random.randrange(1, account_count))
        game, score, net, packed = random.choice(samples)
        total = totals[account, game]
        total.update(rounds=1, won=score.won, lost=score.lost, pushed=score.pushed, net=net)
        finished_at += 60
        lead = total["won"] - total["lost"]
        yield account, game, total["rounds"], lead, total["net"], finished_at, ROUND_FORMAT, packed


def _played(game: str, random: Random) -> Iterator[View]:
    """Finished rounds, from two bots playing by the real rules."""
    table = Table.new("BENCH2", new_game(game))
    new_secret = partial(random.randbytes, SECRET_BYTES)
    connections = [ConnectionId("node", str(seat)) for seat in (0, 1)]
    for seat, connection in enumerate(connections):
        join = Join(connection, new_key=str(seat), login=Login(seat, f"Bot {seat}", token=""))
        table = decide(table, join, 0, new_secret).table
    while True:
        for seat, connection in enumerate(connections):
            if move := next_move(msgspec.to_builtins(view_of(table, seat, 0))):
                decision = decide(table, Act(connection, **move), 0, new_secret)
                table = decision.table
                yield from (finished.view for finished in decision.finished)
