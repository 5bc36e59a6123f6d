"""What a game's coach provides. A new game's coach is one module and a line in `registry`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from upcard.coach.answers import Advice, Chart, Place, StudyChart
from upcard.rules.events import Action
from upcard.rules.options import Options
from upcard.table.view import View

OptionsT = TypeVar("OptionsT", bound=Options)


class Coach(ABC, Generic[OptionsT]):
    PLAYERS: ClassVar[int] = 1
    """How many seats are played in the rounds that the edge describes."""

    def __init__(self, options: OptionsT) -> None:
        self.options = options

    @abstractmethod
    def advise(self, view: View) -> Advice:
        """Values the plays in the view of a seat that has one to decide, exactly."""

    @abstractmethod
    def advise_by_chart(self, view: View) -> Advice:
        """Values them as the chart does, so that its play is the best."""

    @abstractmethod
    def place(self, view: View) -> Place:
        """Finds the seat's decision on the study chart."""

    @abstractmethod
    def chart(self) -> Chart: ...

    @abstractmethod
    def study_chart(self) -> StudyChart: ...

    @abstractmethod
    def chart_mix(self, view: View) -> Mapping[Action, float]:
        """Gives the chart's play for the seat's hand, as the chance of making each legal play."""

    def hidden_turn(self, view: View) -> Mapping[int, float]:
        """Gives the chart's chance of hitting on each higher total, if the seat's hits are secret.

        Otherwise it is empty.
        """
        return {}

    def prepare(self) -> None:
        """Fills the caches that `chart_mix` reads."""
        self.chart()
