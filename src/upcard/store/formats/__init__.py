"""How tables and finished rounds are written down.

Stored data outlives code, and a struct's fields are stored under their names. So:

- A new field needs a default, and a line in tests/store/fields.
- A renamed field keeps its stored name, with `msgspec.field(name=...)`.
- Any other change needs a higher number here, and a module that upgrades the old format.
"""

import zlib

import msgspec

from upcard.common.refusals import Unavailable
from upcard.store.formats import table_1
from upcard.table.table import Table
from upcard.table.view import View

TABLE_FORMAT = 2
ROUND_FORMAT = 1

_encode = msgspec.json.Encoder().encode
_decode_table = msgspec.json.Decoder(Table).decode
_decode_view = msgspec.json.Decoder(View).decode


class Unreadable(Unavailable):
    """One stored item is damaged or too new. Everything else still works."""


def pack_table(table: Table) -> bytes:
    return _encode(table)


def unpack_table(code: str, format_number: int, snapshot: bytes) -> Table:
    if format_number > TABLE_FORMAT:
        raise Unreadable(f"Table {code} was saved by a newer Upcard. Ask the host to upgrade.")
    try:
        if format_number == 1:
            snapshot = _encode(table_1.upgraded(msgspec.json.decode(snapshot)))
        return _decode_table(snapshot)
    except (KeyError, TypeError, ValueError):
        raise Unreadable(f"Table {code} is damaged and cannot be opened.") from None


def pack_round(view: View) -> bytes:
    return zlib.compress(_encode(view), zlib.Z_BEST_SPEED)


def unpack_round(format_number: int, packed: bytes) -> View:
    if format_number > ROUND_FORMAT:
        raise Unreadable("This hand was saved by a newer Upcard. Ask the host to upgrade.")
    try:
        return _decode_view(zlib.decompress(packed))
    except (msgspec.DecodeError, zlib.error, TypeError):
        raise Unreadable("This hand's record is damaged and cannot be opened.") from None
