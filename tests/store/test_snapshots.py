"""A writer may skip decoding a table only if the database holds just what it packed."""

from msgspec.structs import replace

from upcard.rules.games.registry import new_game
from upcard.store.formats import TABLE_FORMAT, Unreadable, pack_table
from upcard.store.snapshots import REMEMBERED, Snapshots
from upcard.table.table import Table

TABLE = Table.new("K7QF2M", new_game("classic"))


def test_what_the_database_holds_wins_over_what_is_remembered():
    snapshots = Snapshots()
    packed, elsewhere = snapshots.pack(TABLE), replace(TABLE, locked=True)
    assert snapshots.unpack(TABLE.code, TABLE_FORMAT, packed) is TABLE
    assert snapshots.unpack(TABLE.code, TABLE_FORMAT, pack_table(elsewhere)) == elsewhere
    assert isinstance(snapshots.unpack(TABLE.code, TABLE_FORMAT, packed[:-1]), Unreadable)
    assert isinstance(snapshots.unpack(TABLE.code, TABLE_FORMAT + 1, packed), Unreadable)


def test_only_so_many_tables_are_remembered():
    snapshots = Snapshots()
    packed = snapshots.pack(TABLE)
    for number in range(REMEMBERED):
        snapshots.pack(replace(TABLE, code=str(number)))
    decoded = snapshots.unpack(TABLE.code, TABLE_FORMAT, packed)
    assert decoded == TABLE
    assert decoded is not TABLE
