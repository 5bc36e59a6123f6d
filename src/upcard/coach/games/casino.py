"""The coach for Casino: a shoe that is counted, and every play including insurance."""

from math import inf

from msgspec.structs import replace

from upcard.coach import reading
from upcard.coach.answers import Advice, Place, StudyCell
from upcard.coach.choice import best_of, rounded
from upcard.coach.games.against_dealer import DealerCoach
from upcard.coach.solver import cases
from upcard.coach.solver.cases import Case
from upcard.coach.solver.hands import surrender_gain
from upcard.coach.solver.piles import ACE, TEN, DrawingRule, DrawingRules, Mix, Pile, decks, without
from upcard.coach.solver.position import Position, split_value
from upcard.coach.solver.splits import SplitTerms, split_gain
from upcard.coach.strategy import Strategy
from upcard.coach.teaching import long_run, study_chart
from upcard.coach.teaching.advice import advice_at
from upcard.coach.teaching.question import Question
from upcard.rules.cards import DECK, LIMIT, VALUE_NAMES, points
from upcard.rules.dealer import DEALER_STANDS_ON
from upcard.rules.events import Action
from upcard.rules.games.casino import Casino
from upcard.rules.games.casino_options import DOUBLING_TOTALS, USUAL_PENETRATION, CasinoOptions
from upcard.rules.payouts import BLACKJACK_ODDS, INSURANCE_ODDS
from upcard.table.view import View

INSURANCE_STAKE = 0.5
INSURANCE = "insurance"
"""What stands for the hand, in the index and the place on the chart that are about insurance."""


class CasinoCoach(DealerCoach[CasinoOptions]):
    GAME = Casino.NAME
    HAS_PAIRS = True
    EDGE_NOTE = "The edge is for one seat, a fresh shoe each round and no insurance."

    @property
    def rules(self) -> DrawingRules:
        soft_stop = DEALER_STANDS_ON + self.options.hit_soft_17
        return DrawingRules(
            player=DrawingRule(True, LIMIT, LIMIT),
            dealer=DrawingRule(True, DEALER_STANDS_ON, soft_stop),
            hole_card=self.options.hole_card,
        )

    @property
    def full_shoe(self) -> Pile:
        return decks(self.options.decks)

    def advise(self, view: View) -> Advice:
        unseen, discards = counted(view)
        question = Question.of(view)
        if "insure" in question.plays:
            return _insurance(unseen if any(unseen) else decks(1))
        position = Position(
            self.rules, reading.own_total(view), reading.upcard(view), unseen, discards
        )
        if "split" not in question.plays:
            return advice_at(position, question)
        card = points(reading.own_hand(view).faces[0])
        seat, bet = reading.own_seat(view), reading.own_hand(view).bet
        assert seat.chips is not None
        assert bet is not None
        terms = self._split_terms(card, len(seat.hands), spare_bets=seat.chips // bet - 1)
        return advice_at(position, question, split_value(position, card, terms))

    def advise_by_chart(self, view: View) -> Advice:
        is_offered = "insure" in reading.plays(view)
        return self.chart_insurance() if is_offered else super().advise_by_chart(view)

    def chart_insurance(self) -> Advice:
        """Declines, as any full shoe has too few tens."""
        unseen = without(self.full_shoe, [ACE])
        why = (
            "Insurance needs the dealer to have Blackjack one time in three, and it happens only "
            f"{unseen[TEN - 1] / sum(unseen):.0%} of the time, so basic strategy never takes it."
        )
        return replace(_insurance(unseen), why=why)

    def insurance_cell(self) -> StudyCell:
        return study_chart.cell("Insurance against an Ace", self.chart_insurance())

    def place(self, view: View) -> Place:
        is_offered = "insure" in reading.plays(view)
        return Place(INSURANCE, VALUE_NAMES[ACE - 1]) if is_offered else super().place(view)

    def long_run(self) -> str:
        return long_run.with_bets(self.strategy.player_ev)

    @property
    def chart_options(self) -> CasinoOptions:
        return replace(self.options, penetration=USUAL_PENETRATION)

    def compute_strategy(self) -> Strategy:
        hands = self.cases_from(self.full_shoe)
        return Strategy(hands, cases.player_ev(hands, self.opening_gain))

    def cases_from(self, shoe: Mix) -> list[Case]:
        """Lists every hand that can come from the shoe, with the plays that the table allows."""
        return [
            case if case.longer else self._with_every_play(case, shoe)
            for case in cases.from_shoe(shoe, self.rules)
        ]

    def _split_terms(self, card: int, hands: int, spare_bets: float) -> SplitTerms:
        """What the table allows after a seat with this many hands splits, and its chips pay for."""
        options, is_ace = self.options, card == ACE
        spare_hands = options.max_hands - hands - 1 if options.resplit_aces or not is_ace else 0
        doubles = options.double_after_split and spare_bets > 0 and not is_ace
        return SplitTerms(
            resplits=int(min(spare_hands, spare_bets)),
            doubles_on=DOUBLING_TOTALS[options.double_on] if doubles else range(0),
            may_hit=options.hit_split_aces or not is_ace,
        )

    def _with_every_play(self, case: Case, shoe: Mix) -> Case:
        gains = dict(case.gains)
        if not self.options.may_double_on(case.total.points):
            del gains["double"]
        if self.options.surrender:
            gains["surrender"] = surrender_gain(case.live, case.late_blackjack)
        if case.pair:
            rest = without(shoe, [case.pair, case.pair, case.upcard])
            terms = self._split_terms(case.pair, hands=1, spare_bets=inf)
            gains["split"] = split_gain(case.pair, case.upcard, rest, self.rules, terms)
        return case._replace(gains=gains)

    def opening_gain(self, case: Case) -> float:
        """Values a hand as it is dealt, before the dealer has checked for Blackjack."""
        paid, staked = BLACKJACK_ODDS[self.options.blackjack_pays]
        unmatched = case.live - case.late_blackjack
        return unmatched * paid / staked if case.is_blackjack else cases.best_gain(case)


def counted(view: View) -> tuple[Pile, Pile]:
    """The cards not seen since the shuffle, and those of the earlier rounds."""
    assert view.seen is not None
    assert view.shoe is not None
    seen = tuple(view.seen[name] for name in VALUE_NAMES)
    full = decks(view.shoe.size // len(DECK))
    unseen = tuple(max(0, held - gone) for held, gone in zip(full, seen, strict=True))
    return unseen, without(seen, reading.on_the_felt(view))


def insurance_gain(unseen: Mix) -> float:
    """Values the side bet, in units of the hand's bet."""
    tens, cards = unseen[TEN - 1], sum(unseen)
    return INSURANCE_STAKE * (INSURANCE_ODDS * tens - (cards - tens)) / cards


def _insurance(unseen: Pile) -> Advice:
    tens, cards = unseen[TEN - 1], sum(unseen)
    values: dict[Action, float] = {"insure": rounded(insurance_gain(unseen)), "decline": 0.0}
    why = (
        "Insurance pays off only if more than a third of the unseen cards count ten, "
        f"and the share is now {tens} of {cards} ({tens / cards:.1%})."
    )
    return Advice(best_of(values), values, why, bust=None, rival_bust=None)
