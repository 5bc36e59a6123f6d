"""The shuffle: the only source of chance in a game.

A shuffle is one Classic hand, one Duel round or one Casino shoe. All its cards follow from a
secret, so a game is a function of its secrets and its moves. docs/proofs.md gives the method, which
other people's checkers follow.
"""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256, shake_256
from struct import unpack_from
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from upcard.rules.cards import SUITS, Card

SECRET_BYTES = 32
KEY_BYTES = 16


class Shuffle(Struct, frozen=True, omit_defaults=True, gc=False):
    """A stream of random keys, and how far it has been read.

    The stream is SHAKE-256 over the secret and then the cuts, one to a line.
    """

    secret: bytes
    cuts: tuple[str, ...]
    """Text from each seat that is mixed in with the secret, or "" for none."""
    keys_used: int = 0
    is_retired: bool = False
    """Its table emptied, so its secret is out although no new shoe has taken its place."""
    is_committed: bool = True
    """False for one that only finishes a round or shoe that began before shuffles had secrets."""

    @property
    def commitment(self) -> str:
        return _commitment_to(self.secret)

    def uncommitted_twin(self) -> "Shuffle":
        """Derives a shuffle that is never shown, and that gives nothing away about this one."""
        return Shuffle(sha256(b"twin" + self.secret).digest(), (), is_committed=False)

    def ordered(self, cards: Sequence[Card]) -> tuple[tuple[Card, ...], Self]:
        """Gives each card the next key and sorts by them. Also returns the shuffle afterwards."""
        keys, shuffle = self._take(len(cards))
        order = sorted(range(len(cards)), key=keys.__getitem__)
        return tuple(map(cards.__getitem__, order)), shuffle

    def numbered_card(self, highest: int) -> tuple[Card, Self]:
        """Makes a card of 1 to `highest` from the next key. Also returns the shuffle afterwards."""
        (key,), shuffle = self._take(1)
        suit, below = divmod(int.from_bytes(key, "big") % (highest * len(SUITS)), highest)
        return f"{below + 1}{SUITS[suit]}", shuffle

    def _take(self, count: int) -> tuple[tuple[bytes, ...], Self]:
        start, end = self.keys_used * KEY_BYTES, (self.keys_used + count) * KEY_BYTES
        stream = shake_256(self.secret + "\n".join(self.cuts).encode()).digest(end)
        keys = unpack_from(f"{KEY_BYTES}s" * count, stream, start)
        return keys, replace(self, keys_used=self.keys_used + count)


@lru_cache(maxsize=4096)  # Every view shows three.
def _commitment_to(secret: bytes) -> str:
    return sha256(secret).hexdigest()
