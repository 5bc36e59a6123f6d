"""Sets of Casino options that are known by the places where they are usual."""

from upcard.rules.games.casino_options import CasinoOptions

CASINO = {
    "Standard": CasinoOptions(),
    "Vegas Strip": CasinoOptions(decks=4, surrender=False),
    "Downtown": CasinoOptions(decks=2, hit_soft_17=True, surrender=False),
    "Atlantic City": CasinoOptions(decks=8),
    "European": CasinoOptions(surrender=False, max_hands=2, double_on="9-11", hole_card=False),
}
