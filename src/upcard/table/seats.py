"""A seat, and who occupies it. Whether anyone is waiting for them is decided in `waiting`."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from upcard.table.view import Score

KEYS_KEPT = 4


class ConnectionId(Struct, frozen=True, gc=False):
    """Names one connection, on one of the server's nodes."""

    node: str
    id: str


class Login(Struct, frozen=True, gc=False):
    account: int
    username: str
    token: str
    """The token's hash."""


class Key(Struct, frozen=True, omit_defaults=True, gc=False):
    """One device's way back to a seat. It plays as an account only while its own login lasts."""

    hash: str
    login: Login | None = None


class Occupant(Struct, frozen=True, omit_defaults=True):
    """Whoever a seat belongs to, connected or not: a guest, or an account if there is a login."""

    keys: tuple[Key, ...] = ()
    """The one in use comes last. All are one account's, or all a guest's."""
    guest_name: str | None = None

    @property
    def login(self) -> Login | None:
        return self.keys[-1].login if self.keys else None

    def key(self, key_hash: str | None) -> Key | None:
        return next((key for key in self.keys if key.hash == key_hash), None)

    def using_key(self, key_hash: str, login: Login | None) -> Self:
        """Makes this key the one in use, signed in with `login` or else as it was before.

        Signing in reaches a guest's other devices too. Changing to another account drops their
        keys instead, so that the old account's devices cannot play as the new one.
        """
        known = self.key(key_hash)
        login = login or (known.login if known else self.login)
        is_new_account = login and self.login and login.account != self.login.account
        others = [] if is_new_account else [key for key in self.keys if key is not known]
        keys = (*(replace(key, login=key.login or login) for key in others), Key(key_hash, login))
        return replace(self, keys=keys[-KEYS_KEPT:])


class Seat(Struct, frozen=True, omit_defaults=True):
    occupant: Occupant = Occupant()
    connection: ConnectionId | None = None
    away_since: float | None = None
    """When the connection was lost."""
    left: bool = False
    """The occupant has gone for good, and the seat frees when its hand is settled."""
    score: Score = Score()
    credit: int | None = None
    """The account that the live hand counts for: whoever was signed in at the deal."""

    def connected(self, connection: ConnectionId) -> Self:
        return replace(self, connection=connection, away_since=None, left=False)

    def disconnected(self, now: float) -> Self:
        return replace(self, connection=None, away_since=now)
