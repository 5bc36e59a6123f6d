"""What the coaches of the games against a dealer share: a chart, kept for each set of options."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from msgspec.structs import asdict, replace

from upcard.coach import charts
from upcard.coach.answers import Advice, Chart, Place, StudyCell, StudyChart
from upcard.coach.games.interface import Coach, OptionsT
from upcard.coach.solver.piles import DrawingRules, Pile, without
from upcard.coach.solver.position import outlook_from
from upcard.coach.strategy import Holding, Strategy
from upcard.coach.teaching import study_chart, wording
from upcard.coach.teaching.advice import explained
from upcard.coach.teaching.question import Question
from upcard.rules.events import Action
from upcard.rules.options import Options
from upcard.table.view import View

STRATEGIES_KEPT = 512
"""How many charts a process keeps, at about 50 kB each. Casino's options make thousands."""


class DealerCoach(Coach[OptionsT]):
    GAME: ClassVar[str]
    HAS_PAIRS: ClassVar[bool]
    """Whether the chart has rows for pairs."""
    EDGE_NOTE: ClassVar[str]
    """What the chart's edge assumes."""

    @property
    @abstractmethod
    def rules(self) -> DrawingRules: ...

    @property
    @abstractmethod
    def full_shoe(self) -> Pile: ...

    @abstractmethod
    def compute_strategy(self) -> Strategy: ...

    @abstractmethod
    def long_run(self) -> str:
        """Says in plain words what the chart's edge comes to."""

    def insurance_cell(self) -> StudyCell | None:
        return None

    @property
    def chart_options(self) -> OptionsT:
        """The options, with any that changes no chart at its default, so that tables share one."""
        return self.options

    @property
    def strategy(self) -> Strategy:
        return cached_strategy(type(self), self.chart_options)

    def holding(self, question: Question) -> Holding:
        """Names the chart's row for a hand."""
        total, is_longer = self.rules.player.total(question.cards), len(question.cards) > 2
        return Holding(total, is_longer, question.pair if self.HAS_PAIRS else None)

    def question(
        self, cards: Sequence[int], upcard: int, allowed: Collection[Action] | None = None
    ) -> Question:
        """Poses a hand, by default with every play that the table allows one that was not split."""
        posed = Question(tuple(cards), upcard, ())
        ranked = self.strategy.ranked(self.holding(posed), upcard)
        return posed._replace(plays=tuple(ranked if allowed is None else allowed))

    def unseen_by(self, question: Question) -> Pile:
        """Gives the shoe as the chart knows it: full, but for the hand and the upcard."""
        return without(self.full_shoe, [*question.cards, question.upcard])

    def advise_by_chart(self, view: View) -> Advice:
        return self.advise_hand(Question.of(view))

    def advise_hand(self, question: Question) -> Advice:
        """Gives the chart's play, with its cell's averages as the values."""
        holding, upcard = self.holding(question), question.upcard
        ranked = self.strategy.ranked(holding, upcard)
        first, best = next(iter(ranked)), self.strategy.best(holding, upcard, question.plays)
        figures = outlook_from(self.unseen_by(question), holding.total, upcard, self.rules)
        values = {play: ranked[play] for play in question.plays}
        advice = explained(best, values, holding.total, question, figures)
        barred = "" if best == first else f"The chart would {first}, but you cannot here. "
        return replace(advice, why=barred + advice.why, cell=study_chart.place(holding, upcard))

    def place(self, view: View) -> Place:
        question = Question.of(view)
        return study_chart.place(self.holding(question), question.upcard)

    def chart(self) -> Chart:
        return Chart(
            game=self.GAME,
            options=asdict(self.options),
            sections=charts.sections(self.strategy),
            player_ev=self.strategy.player_ev,
            summary=wording.edge("the player", self.strategy.player_ev) + ".",
            note=f"{charts.HOW_TO_READ} {self.EDGE_NOTE}",
        )

    def study_chart(self) -> StudyChart:
        sections = study_chart.sections(
            self.strategy, lambda cards, upcard: self.advise_hand(self.question(cards, upcard))
        )
        return StudyChart(
            game=self.GAME,
            options=asdict(self.options),
            how_to_read=study_chart.HOW_TO_READ,
            sections=tuple(sections),
            insurance=self.insurance_cell(),
            long_run=self.long_run(),
        )

    def chart_mix(self, view: View) -> Mapping[Action, float]:
        question = Question.of(view)
        return {self.strategy.best(self.holding(question), question.upcard, question.plays): 1}


@lru_cache(maxsize=STRATEGIES_KEPT)
def cached_strategy(coach: type[DealerCoach[Any]], options: Options) -> Strategy:
    return coach(options).compute_strategy()
