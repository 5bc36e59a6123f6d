"""What the coaches of the games against a dealer share: a chart, kept for each set of options."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar

from msgspec.structs import asdict

from upcard.coach import charts, reading, wording
from upcard.coach.answers import Chart
from upcard.coach.games.interface import Coach, OptionsT
from upcard.coach.strategy import Holding, Strategy
from upcard.rules.cards import points
from upcard.rules.events import Action
from upcard.rules.options import Options
from upcard.table.view import View

STRATEGIES_KEPT = 512
"""How many charts a process keeps, at about 50 kB each. Casino's options make thousands."""


class DealerCoach(Coach[OptionsT]):
    GAME: ClassVar[str]
    EDGE_NOTE: ClassVar[str]
    """What the chart's edge assumes."""

    @abstractmethod
    def compute_strategy(self) -> Strategy: ...

    @property
    def chart_options(self) -> OptionsT:
        """The options, with any that changes no chart at its default, so that tables share one."""
        return self.options

    @property
    def strategy(self) -> Strategy:
        return cached_strategy(type(self), self.chart_options)

    def chart(self) -> Chart:
        return Chart(
            game=self.GAME,
            options=asdict(self.options),
            sections=charts.sections(self.strategy),
            player_ev=self.strategy.player_ev,
            summary=wording.edge("the player", self.strategy.player_ev) + ".",
            note=f"{charts.HOW_TO_READ} {self.EDGE_NOTE}",
        )

    def chart_mix(self, view: View) -> Mapping[Action, float]:
        return {self.strategy.best(holding(view), reading.upcard(view), reading.plays(view)): 1}


def holding(view: View) -> Holding:
    """Names the chart's row for the hand that the seat is playing."""
    first, second, *drawn = map(points, reading.own_hand(view).faces)
    pair = first if first == second and not drawn else None
    return Holding(reading.own_total(view), bool(drawn), pair)


@lru_cache(maxsize=STRATEGIES_KEPT)
def cached_strategy(coach: type[DealerCoach[Any]], options: Options) -> Strategy:
    return coach(options).compute_strategy()
