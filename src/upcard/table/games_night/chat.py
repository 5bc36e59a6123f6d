"""What people say at a table. Messages are kept apart from the table's state."""

import unicodedata
from typing import Literal

from msgspec import Struct

from upcard.common.refusals import Invalid
from upcard.common.text import as_seen

MAX_LENGTH = 200
MESSAGES_KEPT = 50

Reaction = Literal["nice", "wow", "ouch", "laugh", "luck", "thanks"]


class ChatMessage(Struct, frozen=True, omit_defaults=True):
    number: int
    """It counts the table's messages, from 1."""
    seat: int
    name: str
    text: str | None = None
    reaction: Reaction | None = None


def clean_text(typed: str) -> str:
    """Makes one composed line of the text, or raises a refusal if it is blank or too long."""
    letters = (" " if unicodedata.category(letter) == "Cc" else letter for letter in typed)
    text = " ".join(unicodedata.normalize("NFC", "".join(letters)).split())
    if not as_seen(text).strip() or len(text) > MAX_LENGTH:
        raise Invalid(f"A message needs 1 to {MAX_LENGTH} characters.", "text")
    return text
