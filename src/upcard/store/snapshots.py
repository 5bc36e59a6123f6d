"""Packs and unpacks tables, and spares a writer from decoding what it has just encoded."""

from collections import OrderedDict

from upcard.store.formats import TABLE_FORMAT, Unreadable, pack_table, unpack_table
from upcard.table.table import Table

REMEMBERED = 1000

Loaded = Table | Unreadable


class Snapshots:
    """Remembers the latest snapshot of the tables that it packed last. One thread uses it.

    A remembered table stands in only for the very bytes that it was packed to, so the database
    stays the truth, whatever another node or a rollback has done since.
    """

    def __init__(self) -> None:
        self._packed: OrderedDict[str, tuple[bytes, Table]] = OrderedDict()

    def pack(self, table: Table) -> bytes:
        snapshot = pack_table(table)
        self._packed[table.code] = snapshot, table
        self._packed.move_to_end(table.code)
        if len(self._packed) > REMEMBERED:
            self._packed.popitem(last=False)
        return snapshot

    def unpack(self, code: str, format_number: int, snapshot: bytes) -> Loaded:
        known = self._packed.get(code)
        if known and format_number == TABLE_FORMAT and known[0] == snapshot:
            return known[1]
        return unpacked(code, format_number, snapshot)


def unpacked(code: str, format_number: int, snapshot: bytes) -> Loaded:
    try:
        return unpack_table(code, format_number, snapshot)
    except Unreadable as problem:
        return problem
