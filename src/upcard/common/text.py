"""Tidies text as people type or paste it, before anything is read from it."""

import unicodedata

_UNSEEN = ("Cf", "Mn", "Me")
"""Unicode's categories for zero-width and direction marks, emoji selectors and keycaps."""


def as_seen(text: str) -> str:
    """Turns full-width and other styled characters into plain ones, and drops invisible marks."""
    composed = unicodedata.normalize("NFKC", text)
    return "".join(letter for letter in composed if unicodedata.category(letter) not in _UNSEEN)
