"""What the coach says, as it goes over the wire."""

from msgspec import Struct

from upcard.rules.events import Action


class Advice(Struct, frozen=True, omit_defaults=True):
    best: Action
    values: dict[Action, float]
    """Each legal play's expected gain, in units of the hand's bet."""
    why: str
    """One plain sentence."""
    bust: float | None
    """The chance that one more card busts this hand."""
    rival_bust: float | None
    """The chance that the dealer, or a Duel's opponent, busts if this hand stands."""
    mix: dict[Action, float] | None = None
    """With hidden hits, how often to make each play. Other games leave it out."""


class Mark(Struct, frozen=True):
    """The coach's opinion of one decision in a finished round."""

    event: int
    """The decision's index in the round's log."""
    played: Action
    best: Action
    cost: float
    """Expected gain given up, in units of the hand's bet. 0 for a best play."""


class Index(Struct, frozen=True):
    """The true count at which the play of one hand against one upcard changes."""

    hand: str
    """A row of the chart, such as "16", "Soft 18" or "10,10", or else "insurance"."""
    upcard: str
    index: int
    """The true count at which the two plays are worth the same, to the nearest whole number."""
    at_or_above: Action
    below: Action


class ChartRow(Struct, frozen=True, omit_defaults=True):
    label: str
    plays: tuple[Action | None, ...]
    """One for each column; None where the case cannot arise. In a mixed cell, the likelier."""
    hit_chances: tuple[float | None, ...] = ()
    """In a row with mixed cells, one for each column: how often to hit, or None if not mixed."""


class ChartSection(Struct, frozen=True):
    title: str
    row_heading: str
    column_heading: str
    columns: tuple[str, ...]
    rows: tuple[ChartRow, ...]


class Chart(Struct, frozen=True):
    game: str
    options: dict[str, bool | int | str]
    sections: tuple[ChartSection, ...]
    player_ev: float
    """Expected gain a round with best play, in units of the first bet (Player 1's, in a Duel)."""
    summary: str
    """The edge in one sentence."""
    note: str
    """How to read the chart, and what it assumes."""
