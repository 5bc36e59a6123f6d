"""The coach for Classic: one fresh deck, and only hitting and standing."""

from upcard.coach import reading
from upcard.coach.answers import Advice
from upcard.coach.games.against_dealer import DealerCoach
from upcard.coach.solver import cases
from upcard.coach.solver.piles import NO_CARDS, DrawingRule, DrawingRules, Pile, decks, without
from upcard.coach.solver.position import Position
from upcard.coach.strategy import Strategy
from upcard.coach.teaching import long_run
from upcard.coach.teaching.advice import advice_at
from upcard.coach.teaching.question import Question
from upcard.rules.cards import LIMIT
from upcard.rules.dealer import DEALER_STANDS_ON
from upcard.rules.games.classic import Classic, ClassicOptions
from upcard.table.view import View

DECK = decks(1)


class ClassicCoach(DealerCoach[ClassicOptions]):
    GAME = Classic.NAME
    HAS_PAIRS = False
    EDGE_NOTE = "The edge is for one player and a fresh deck."

    @property
    def rules(self) -> DrawingRules:
        flexible = self.options.aces == "flexible"
        return DrawingRules(
            player=DrawingRule(flexible, LIMIT + 1, LIMIT + 1),  # Even 21 may hit.
            dealer=DrawingRule(flexible, DEALER_STANDS_ON, DEALER_STANDS_ON),
        )

    @property
    def full_shoe(self) -> Pile:
        return DECK

    def long_run(self) -> str:
        return long_run.without_bets(self.strategy.player_ev)

    def advise(self, view: View) -> Advice:
        unseen = without(DECK, reading.on_the_felt(view))
        position = Position(
            self.rules, reading.own_total(view), reading.upcard(view), unseen, NO_CARDS
        )
        return advice_at(position, Question.of(view))

    def compute_strategy(self) -> Strategy:
        hands = [
            cases.hit_or_stand(case)._replace(pair=None)
            for case in cases.from_shoe(DECK, self.rules)
        ]
        return Strategy(hands, cases.player_ev(hands, _opening_gain))


def _opening_gain(case: cases.Case) -> float:
    """A Blackjack is an ordinary 21 that must stand, and it loses to the dealer's."""
    if case.is_blackjack:
        return case.gains["stand"] - (1 - case.live)
    return cases.best_gain(case)
