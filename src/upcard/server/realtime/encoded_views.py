"""The views of one state as JSON. What everyone sees alike is built and encoded once."""

from msgspec import Raw

from upcard.server import wire
from upcard.table.table import Table
from upcard.table.viewing import Views

_YOU = b'"you":'
"""No text in a view can be taken for this, since its quotation marks would be escaped."""


class EncodedViews:
    def __init__(self, table: Table, now: float) -> None:
        self.table, self._views = table, Views(table, now)
        self._public = wire.encode(self._views.public)
        self._before, _, self._after = self._public.partition(_YOU + b"null")

    def of(self, viewer: int | None) -> Raw:
        if viewer is None:
            return Raw(self._public)
        if self.table.game.sees_more(viewer):
            return Raw(wire.encode(self._views.of(viewer)))
        you = wire.encode(self._views.you(viewer))
        return Raw(b"".join((self._before, _YOU, you, self._after)))
