"""What the coach says, as it goes over the wire."""

from typing import Literal

from msgspec import Struct

from upcard.rules.events import Action

Level = Literal["basic", "count", "exact"]
"""What a play is judged against: the chart, the chart with Hi-Lo's indices, or every card seen."""


class Index(Struct, frozen=True):
    """The true count at which the play of one hand against one upcard changes."""

    hand: str
    """A row of the chart, such as "16", "Soft 18" or "10,10", or else "insurance"."""
    upcard: str
    index: int
    """The true count at which the two plays are worth the same, to the nearest whole number."""
    at_or_above: Action
    below: Action


class Count(Struct, frozen=True):
    """Hi-Lo, over the cards seen since the shuffle."""

    running: int
    true: int
    """The running count for each 52 cards unseen, rounded down."""


class Place(Struct, frozen=True):
    """Where a decision is on a `StudyChart`."""

    hand: str
    """One of a row's `hands`, or "insurance"."""
    column: str


class Advice(Struct, frozen=True, omit_defaults=True):
    best: Action
    values: dict[Action, float]
    """Each legal play's expected gain, in units of the hand's bet."""
    why: str
    """The reason, in a plain sentence or two."""
    bust: float | None
    """The chance that one more card busts this hand."""
    rival_bust: float | None
    """The chance that the dealer, or a Duel's opponent, busts if this hand stands."""
    mix: dict[Action, float] | None = None
    """With hidden hits, how often to make each play. Other games leave it out."""
    count: Count | None = None
    index: Index | None = None
    """At the level `count`, the index that decides the play, if one does."""
    aside: str | None = None
    """How every card seen would change the play. It is a curiosity, and judges nothing."""
    cell: Place | None = None
    bet: int | None = None
    """The cents that `values` are units of, in a game that has bets."""

    def cost(self, play: Action) -> float:
        """Gives what a play gives up on average. Near an index, `best` is not always worth most."""
        return round(max(self.values[self.best] - self.values[play], 0.0), 12)


class Mark(Struct, frozen=True):
    """The coach's opinion of one decision in a finished round."""

    event: int
    """The decision's index in the round's log."""
    played: Action
    best: Action
    cost: float
    """Expected gain given up, in units of the hand's bet. 0 for a best play."""
    why: str
    """The reason for `best`."""
    bet: int | None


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


class StudyCell(Struct, frozen=True, omit_defaults=True):
    title: str
    """The hand that it stands for, as in "16 against a 10"."""
    plays: tuple[Action, ...]
    """The first choice, then each that takes over when those before it are not allowed."""
    values: dict[Action, float]
    why: str
    hit_chance: float | None = None
    """How often to hit, where best play mixes hitting and standing."""


class StudyRow(Struct, frozen=True):
    label: str
    hands: tuple[str, ...]
    """The names of the hands that it covers, by which a `Place` finds it."""
    cells: tuple[StudyCell, ...]


class StudySection(Struct, frozen=True):
    title: str
    about: str
    """What its title means, for someone who has not met the word."""
    row_heading: str
    column_heading: str
    columns: tuple[str, ...]
    rows: tuple[StudyRow, ...]


class StudyChart(Struct, frozen=True):
    """A `Chart` with all that a learner asks of it: second choices, values and reasons."""

    game: str
    options: dict[str, bool | int | str]
    how_to_read: str
    sections: tuple[StudySection, ...]
    insurance: StudyCell | None
    long_run: str
    """What best play comes to over time, in plain words."""
