"""The options of a Casino table."""

from typing import Annotated, Literal

from upcard.rules import payouts
from upcard.rules.options import Options, Wording


class CasinoOptions(Options, frozen=True):
    decks: Annotated[
        Literal[1, 2, 4, 6, 8],
        Wording(
            "Decks",
            felt={1: "1 deck", 2: "2 decks", 4: "4 decks", 6: "6 decks", 8: "8 decks"},
            rule="{}-deck shoe, reshuffled once three quarters is dealt.",
        ),
    ] = 6
    hit_soft_17: Annotated[
        bool,
        Wording(
            "Dealer hits soft 17",
            felt={True: "Dealer hits soft 17", False: "Dealer stands on soft 17"},
            rule={True: "The dealer hits soft 17.", False: "The dealer stands on soft 17."},
        ),
    ] = False
    blackjack_pays: Annotated[
        payouts.BlackjackPays,
        Wording(
            "Blackjack pays",
            felt={"3:2": "Blackjack pays 3 to 2", "6:5": "Blackjack pays 6 to 5"},
            rule="Wins pay 1:1, and Blackjack pays {}.",
        ),
    ] = "3:2"
    double_after_split: Annotated[
        bool,
        Wording(
            "Double after a split",
            felt={True: "Double after split", False: "No double after split"},
            rule={
                True: "Double on any first two cards, even after a split.",
                False: "Double on any first two cards, but not after a split.",
            },
        ),
    ] = True
    surrender: Annotated[
        bool,
        Wording(
            "Late surrender",
            felt={True: "Late surrender", False: "No surrender"},
            rule={True: "Surrender your first two cards for half the bet.", False: "No surrender."},
        ),
    ] = True
    max_hands: Annotated[
        Literal[2, 3, 4],
        Wording(
            "Split up to",
            felt="Split to {}",
            rule="Split equal values into up to {} hands. Split Aces get one card each.",
        ),
    ] = 4
