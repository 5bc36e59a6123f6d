"""The coach for Classic: one fresh deck, and only hitting and standing."""

from msgspec.structs import asdict

from upcard.coach import charts, reading, wording
from upcard.coach.advice import advice_at
from upcard.coach.answers import Advice, Chart
from upcard.coach.games.interface import Coach
from upcard.coach.solver.piles import NO_CARDS, DrawingRule, DrawingRules, decks, without
from upcard.coach.solver.position import Position
from upcard.rules.cards import LIMIT
from upcard.rules.dealer import DEALER_STANDS_ON
from upcard.rules.games.classic import Classic, ClassicOptions
from upcard.table.view import View

DECK = decks(1)
NOTE = f"{charts.HOW_TO_READ} The edge is for one player and a fresh deck."


class ClassicCoach(Coach[ClassicOptions]):
    @property
    def rules(self) -> DrawingRules:
        flexible = self.options.aces == "flexible"
        return DrawingRules(
            player=DrawingRule(flexible, LIMIT + 1, LIMIT + 1),  # Even 21 may hit.
            dealer=DrawingRule(flexible, DEALER_STANDS_ON, DEALER_STANDS_ON),
        )

    def advise(self, view: View) -> Advice:
        unseen = without(DECK, reading.on_the_felt(view))
        position = Position(
            self.rules, reading.own_total(view), reading.upcard(view), unseen, NO_CARDS
        )
        return advice_at(position, reading.plays(view))

    def chart(self) -> Chart:
        cases = [charts.hit_or_stand(case) for case in charts.cases(DECK, self.rules)]
        dealt = [case for case in cases if case.cards == 2]
        hard = charts.by_total(case for case in dealt if not case.total.soft)
        soft = charts.by_total(case for case in dealt if case.total.soft)
        if soft:
            sections = [
                charts.section("Hard totals", hard),
                charts.section("Soft totals", soft),
            ]
        else:
            sections = [charts.section("First two cards", hard)]
        player_ev = charts.player_ev(cases, _opening_gain)
        return Chart(
            game=Classic.NAME,
            options=asdict(self.options),
            sections=(*sections, charts.after_a_hit(cases)),
            player_ev=player_ev,
            summary=wording.edge("the player", player_ev) + ".",
            note=NOTE,
        )


def _opening_gain(case: charts.Case) -> float:
    """A Blackjack is an ordinary 21 that must stand, and it loses to the dealer's."""
    if case.is_blackjack:
        return case.gains["stand"] - (1 - case.live)
    return charts.best_gain(case)
