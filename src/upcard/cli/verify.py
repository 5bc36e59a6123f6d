"""`upcard verify`."""

from pathlib import Path
from typing import Annotated

import typer


def verify(file: Annotated[Path, typer.Argument(help="A proof saved from the page.")]) -> None:
    """Check a proof of the deal, with no server. Exits with 1 unless it holds."""
    from upcard.proof.check import check
    from upcard.proof.format import read_proof

    proof = read_proof(file)
    cards, rounds = check(proof), len(proof.rounds)
    print(
        f"The proof holds: {cards} {'card' if cards == 1 else 'cards'} in {rounds} "
        f"{'round' if rounds == 1 else 'rounds'} at table {proof.table} "
        f"came in the order fixed by commitment {proof.commitment}."
    )
    if proof.own_cut:
        print(f"That order includes your cut, at seat {proof.own_cut.seat + 1}.")
    else:
        print("It has no cut known to be yours, so the server could have chosen that order.")
