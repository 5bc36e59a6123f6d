"""The options of a Casino table."""

from typing import Annotated, Literal

from msgspec import Meta

from upcard.rules import payouts
from upcard.rules.cards import DECK, LIMIT
from upcard.rules.options import Options, Wording

DoubleOn = Literal["any", "9-11", "10-11"]
DOUBLING_TOTALS: dict[DoubleOn, range] = {
    "any": range(LIMIT + 1),
    "9-11": range(9, 12),
    "10-11": range(10, 12),
}
"""The best totals on which two cards may double. Two cards that are soft total 12 or more."""
PENETRATIONS = range(50, 91)
USUAL_PENETRATION = 75


class CasinoOptions(Options, frozen=True):
    decks: Annotated[
        Literal[1, 2, 4, 6, 8],
        Wording(
            "Decks",
            felt={1: "1 deck", 2: "2 decks", 4: "4 decks", 6: "6 decks", 8: "8 decks"},
            rule="{}-deck shoe.",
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
                True: "You may double after a split, except on split Aces.",
                False: "No doubling after a split.",
            },
        ),
    ] = True
    surrender: Annotated[
        bool,
        Wording(
            "Late surrender",
            felt={True: "Late surrender", False: "No surrender"},
            rule={
                True: "Surrender your first two cards to lose only half the bet, "
                "unless the dealer has Blackjack.",
                False: "No surrender.",
            },
        ),
    ] = True
    max_hands: Annotated[
        Literal[2, 3, 4],
        Wording(
            "Split up to",
            felt="Split to {}",
            rule="Split equal values into up to {} hands.",
        ),
    ] = 4
    double_on: Annotated[
        DoubleOn,
        Wording(
            "Double on",
            felt={"any": "", "9-11": "Double on 9 to 11", "10-11": "Double on 10 or 11"},
            rule={
                "any": "Double on any first two cards.",
                "9-11": "Double only on two cards that total 9, 10 or 11.",
                "10-11": "Double only on two cards that total 10 or 11.",
            },
            choice={"any": "Any two cards", "9-11": "9, 10 or 11", "10-11": "10 or 11"},
        ),
    ] = "any"
    resplit_aces: Annotated[
        bool,
        Wording(
            "Resplit Aces",
            felt={True: "Aces split as often as any pair", False: ""},
            rule={True: "Aces split as often as any other pair.", False: "Aces split only once."},
        ),
    ] = False
    hit_split_aces: Annotated[
        bool,
        Wording(
            "Hit split Aces",
            felt={True: "Hit split Aces", False: ""},
            rule={True: "Split Aces may hit.", False: "Split Aces get one card each."},
        ),
    ] = False
    hole_card: Annotated[
        bool,
        Wording(
            "Dealer takes a hole card",
            felt={True: "", False: "No hole card"},
            rule={
                True: "The dealer checks for Blackjack under an Ace or a ten.",
                False: "The dealer's second card comes after everyone has played. A Blackjack then "
                "pushes with yours, and takes any other bet whole: doubled, split or surrendered.",
            },
        ),
    ] = True
    penetration: Annotated[
        int,
        Meta(ge=PENETRATIONS[0], le=PENETRATIONS[-1]),
        Wording(
            "Percentage dealt before a reshuffle",
            felt={n: "" if n == USUAL_PENETRATION else f"Reshuffle at {n}%" for n in PENETRATIONS},
            rule="The shoe is reshuffled once {}% of it is dealt.",
            choice="{}%",
        ),
    ] = USUAL_PENETRATION

    @property
    def cut(self) -> int:
        """How many dealt cards call for a shuffle before the next round."""
        return self.decks * len(DECK) * self.penetration // 100

    def may_double_on(self, total: int) -> bool:
        """Whether two cards with this best total may double."""
        return total in DOUBLING_TOTALS[self.double_on]
