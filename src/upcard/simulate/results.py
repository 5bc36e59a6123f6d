"""What the fast simulator found, as plain data."""

from msgspec import Struct

from upcard.rules.options import Value
from upcard.simulate.plan import Play

LAST_ROW = 10
"""Rows go from minus this true count to plus it. Each end takes in the counts beyond."""


class CountRow(Struct, frozen=True):
    """The rounds that began at one true count."""

    true_count: int
    frequency: float
    """As a fraction of all rounds."""
    edge: float | None
    """The average gain for a bet of 1, or None if the seat was never dealt in."""
    standard_error: float | None
    """That of the edge, which needs two rounds."""
    bet: float
    gain: float
    """These rounds' part of the `mean`."""


class Simulation(Struct, frozen=True):
    """A plan's results. Amounts are in the ramp's units, and a round sat out counts as a round."""

    game: str
    options: dict[str, Value]
    play: Play
    ramp: tuple[float, ...]
    bankroll: float | None
    others: int
    tags: tuple[int, ...]
    hands: int
    """The number of rounds."""
    seed: int
    mean: float
    """The average gain a round."""
    standard_error: float
    confidence: float
    interval: tuple[float, float]
    player_ev: float
    """The computed edge, for a flat bet and a fresh shoe each round."""
    sd: float
    """The standard deviation of one round's gain."""
    average_bet: float
    risk_of_ruin: float | None
    """The chance of ever losing the bankroll, or None if there is none."""
    n0: float | None
    """The rounds after which the expected gain is one standard deviation. None with no gain."""
    by_true_count: tuple[CountRow, ...]
