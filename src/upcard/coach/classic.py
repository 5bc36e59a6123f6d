"""The coach for Classic: one fresh deck, and only hitting and standing."""

from msgspec.structs import asdict

from upcard.coach import openings, reading, wording
from upcard.coach.advice import advice_at
from upcard.coach.answers import Advice, Chart
from upcard.coach.counting import NO_CARDS, Drawing, House, decks, without
from upcard.coach.interface import Coach
from upcard.coach.spot import Spot
from upcard.rules.cards import LIMIT
from upcard.rules.classic import Classic, ClassicOptions
from upcard.rules.dealer import DEALER_STANDS_ON
from upcard.rules.view import View

DECK = decks(1)
NOTE = f"{openings.HOW_TO_READ} The edge is for one player and a fresh deck."


class ClassicCoach(Coach[ClassicOptions]):
    @property
    def house(self) -> House:
        flexible = self.options.aces == "flexible"
        return House(
            player=Drawing(flexible, LIMIT + 1, LIMIT + 1),  # Even 21 may hit.
            dealer=Drawing(flexible, DEALER_STANDS_ON, DEALER_STANDS_ON),
        )

    def advise(self, view: View) -> Advice:
        unseen = without(DECK, reading.on_the_felt(view))
        spot = Spot(self.house, reading.own_total(view), reading.upcard(view), unseen, NO_CARDS)
        return advice_at(spot, reading.plays(view))

    def chart(self) -> Chart:
        cases = [openings.hit_or_stand(case) for case in openings.cases(DECK, self.house)]
        dealt = [case for case in cases if case.cards == 2]
        hard = openings.by_total(case for case in dealt if not case.total.soft)
        soft = openings.by_total(case for case in dealt if case.total.soft)
        if soft:
            sections = [
                openings.section("Hard totals", hard),
                openings.section("Soft totals", soft),
            ]
        else:
            sections = [openings.section("First two cards", hard)]
        player_ev = openings.player_ev(cases, _opening_gain)
        return Chart(
            game=Classic.NAME,
            options=asdict(self.options),
            sections=(*sections, openings.after_a_hit(cases)),
            player_ev=player_ev,
            summary=wording.edge("the player", player_ev) + ".",
            note=NOTE,
        )


def _opening_gain(case: openings.Case) -> float:
    """A Blackjack is an ordinary 21 that must stand, and it loses to the dealer's."""
    if case.is_blackjack:
        return case.gains["stand"] - (1 - case.live)
    return openings.best_gain(case)
