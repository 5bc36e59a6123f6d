"""What a game's coach provides. A new game's coach is one module and a line in `registry`."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from upcard.coach.answers import Advice, Chart
from upcard.rules.options import Options
from upcard.table.view import View

OptionsT = TypeVar("OptionsT", bound=Options)


class Coach(ABC, Generic[OptionsT]):
    PLAYERS: ClassVar[int] = 1
    """How many seats are played in the rounds that the edge describes."""

    def __init__(self, options: OptionsT) -> None:
        self.options = options

    def objection(self) -> str | None:
        """Why a table with these options cannot be coached, if it cannot."""
        return None

    @abstractmethod
    def advise(self, view: View) -> Advice:
        """For the view of a seat that has a play to decide."""

    @abstractmethod
    def chart(self) -> Chart: ...
