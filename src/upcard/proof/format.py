"""A saved proof: what one window saw of one shuffle. docs/proofs.md describes the file."""

import json
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from upcard.common.refusals import Invalid, TooLarge, quoted

LARGEST_FILE = 256 * 1024

Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
CutText = Annotated[str, Meta(pattern=r"^[ -~]{0,64}\Z")]
CardName = Annotated[str, Meta(pattern=r"^(1[01]?|[2-9AJQK])[SHDC]\Z")]
SeatNumber = Annotated[int, Meta(ge=0, le=6)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Misconduct = Literal["changed", "withheld", "reused"]


class SeenRound(Struct, frozen=True, forbid_unknown_fields=True):
    number: Count
    first: Count
    """How many cards the server said that the shuffle had dealt before this round."""
    cards: Annotated[tuple[CardName | None, ...], Meta(max_length=1000)]
    """In the order dealt. None is a hole card that the window never saw turned."""
    settled: bool


class OwnCut(Struct, frozen=True, forbid_unknown_fields=True):
    seat: SeatNumber
    text: CutText


class Proof(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    upcard_proof: Literal[1]
    table: Annotated[str, Meta(pattern=r"^[0-9A-Z]{1,12}\Z")]
    game: str
    decks: Annotated[int, Meta(ge=1, le=8)] | None
    commitment: Hex
    secret: Hex | None
    cuts: tuple[CutText, ...]
    rounds: Annotated[tuple[SeenRound, ...], Meta(max_length=200)]
    opening_round: Count | None = None
    """The first round that the shuffle dealt, if the window saw it made."""
    own_cut: OwnCut | None = None
    """The window's own cut, if the server acknowledged it or used it."""
    seats_without_person: tuple[SeatNumber, ...] = ()
    misconduct: Misconduct | None = None
    """What the window saw the server do that no arithmetic can show."""


def read_proof(file: Path) -> Proof:
    name = quoted(str(file), limit=200)
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Invalid(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise TooLarge(f"{name} is too large to be a proof: it is over {LARGEST_FILE:,} bytes.")
    try:
        return msgspec.convert(json.loads(data), Proof)
    except msgspec.ValidationError as error:
        fault = ascii(str(error).replace("`", ""))[1:-1][:200]
        raise Invalid(f"{name} is not a proof as the page saves them: {fault}.") from None
    except (ValueError, RecursionError):
        raise Invalid(f"{name} is not whole JSON. It may have been cut short or edited.") from None
