"""Finished rounds, and the records and leaderboards that add them up."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection, Row, insert, select, text

from upcard.common.refusals import NotFound
from upcard.store.formats import ROUND_FORMAT, pack_round, unpack_round
from upcard.store.queries import shuffles
from upcard.store.schema import accounts, records, rounds
from upcard.table.decide import FinishedRound
from upcard.table.view import Score, View

CHART_POINTS = 200

Ranking = Literal["won", "net"]

# Both engines spell an upsert this way, but SQLAlchemy has a separate builder for each.
_count = text("""
    INSERT INTO records (account_id, game, rounds, won, lost, pushed, net)
    VALUES (:account_id, :game, 1, :won, :lost, :pushed, :net)
    ON CONFLICT (account_id, game) DO UPDATE SET
        rounds = records.rounds + 1,
        won = records.won + excluded.won,
        lost = records.lost + excluded.lost,
        pushed = records.pushed + excluded.pushed,
        net = records.net + excluded.net
    RETURNING rounds, won - lost, net
""")
_add_round = insert(rounds)
_round = select(rounds.c.id, rounds.c.number, rounds.c.finished_at, rounds.c.format, rounds.c.view)
_totals = (records.c.won, records.c.lost, records.c.pushed, records.c.net)


class Record(Struct, frozen=True):
    won: int = 0
    lost: int = 0
    pushed: int = 0
    net: int = 0


class Standing(Struct, frozen=True):
    username: str
    won: int
    lost: int
    pushed: int
    net: int


class Point(Struct, frozen=True):
    """A record as it stood after the account's `number`th round of a game."""

    number: int
    finished_at: float
    lead: int
    """Hands won less hands lost."""
    net: int


class Round(Struct, frozen=True):
    id: int
    number: int
    finished_at: float
    view: View


def record(connection: Connection, finished: Iterable[FinishedRound], now: float) -> None:
    rows = []
    # Updating records in one order keeps two nodes' batches from deadlocking.
    for each in sorted(finished, key=lambda each: (each.account, each.view.game)):
        view = each.view
        score = Score().after(view.own_hands)
        owner = {"account_id": each.account, "game": view.game}
        change = {"won": score.won, "lost": score.lost, "pushed": score.pushed, "net": view.own_net}
        number, lead, net = connection.execute(_count, owner | change).one()
        totals = {"number": number, "lead": lead, "net": net, "finished_at": now}
        packed = {"format": ROUND_FORMAT, "view": pack_round(view)}
        rows.append(owner | totals | packed | shuffles.columns(view))
    if rows:
        connection.execute(_add_round, rows)


def records_of(connection: Connection, account: int) -> dict[str, Record]:
    query = select(records.c.game, *_totals).where(records.c.account_id == account)
    return {game: Record(*totals) for game, *totals in connection.execute(query)}


def leaderboard(connection: Connection, game: str, by: Ranking, limit: int) -> list[Standing]:
    query = (
        select(accounts.c.username, *_totals)
        .join_from(records, accounts)
        .where(records.c.game == game)
        .order_by(records.c[by].desc(), records.c.lost, records.c.account_id)
        .limit(limit)
    )
    return [Standing(*row) for row in connection.execute(query)]


def page(
    connection: Connection, account: int, game: str | None, before: int | None, limit: int
) -> list[Round]:
    """The account's rounds, newest first. `before` is `cursor` of the last one already read."""
    order = rounds.c.number if game else rounds.c.id
    query = _round.where(rounds.c.account_id == account).order_by(order.desc()).limit(limit)
    if game:
        query = query.where(rounds.c.game == game)
    if before is not None:
        query = query.where(order < before)
    return [_unpacked(row) for row in connection.execute(query)]


def cursor(last: Round, game: str | None) -> int:
    return last.number if game else last.id


def one(connection: Connection, account: int, round_id: int) -> Round:
    query = _round.where(rounds.c.id == round_id, rounds.c.account_id == account)
    row = connection.execute(query).first()
    if row is None:
        raise NotFound("There is no such hand in your history.")
    return _unpacked(row)


def progress(connection: Connection, account: int, game: str) -> list[Point]:
    """The record over time, at evenly spaced rounds that end with the latest."""
    mine = (records.c.account_id == account) & (records.c.game == game)
    played = connection.scalar(select(records.c.rounds).where(mine)) or 0
    numbers = {-(-played * step // CHART_POINTS) for step in range(1, CHART_POINTS + 1)}
    query = select(rounds.c.number, rounds.c.finished_at, rounds.c.lead, rounds.c.net).where(
        rounds.c.account_id == account, rounds.c.game == game, rounds.c.number.in_(numbers)
    )
    return [Point(*row) for row in connection.execute(query.order_by(rounds.c.number))]


def _unpacked(row: Row[int, int, float, int, bytes]) -> Round:
    round_id, number, finished_at, format_number, packed = row
    return Round(round_id, number, finished_at, unpack_round(format_number, packed))
