"""The coach for Casino: a shoe that is counted, and every play including insurance."""

from upcard.coach import reading
from upcard.coach.advice import advice_at
from upcard.coach.answers import Advice
from upcard.coach.choice import best_of, rounded
from upcard.coach.games.against_dealer import DealerCoach
from upcard.coach.solver import cases
from upcard.coach.solver.cases import Case
from upcard.coach.solver.piles import TEN, DrawingRule, DrawingRules, Pile, decks, without
from upcard.coach.solver.position import SURRENDER, Position, split_value
from upcard.coach.solver.splits import SplitTerms, split_gain
from upcard.coach.strategy import Strategy
from upcard.rules.cards import DECK, LIMIT, VALUE_NAMES, points
from upcard.rules.dealer import DEALER_STANDS_ON
from upcard.rules.events import Action
from upcard.rules.games.casino import Casino
from upcard.rules.games.casino_options import CasinoOptions
from upcard.rules.payouts import BLACKJACK_ODDS, INSURANCE_ODDS
from upcard.table.view import View

INSURANCE_STAKE = 0.5


class CasinoCoach(DealerCoach[CasinoOptions]):
    GAME = Casino.NAME
    EDGE_NOTE = "The edge is for one seat, a fresh shoe each round and no insurance."

    @property
    def rules(self) -> DrawingRules:
        soft_stop = DEALER_STANDS_ON + self.options.hit_soft_17
        return DrawingRules(
            DrawingRule(True, LIMIT, LIMIT), DrawingRule(True, DEALER_STANDS_ON, soft_stop)
        )

    def advise(self, view: View) -> Advice:
        unseen, discards = _counted(view)
        plays = reading.plays(view)
        if "insure" in plays:
            return _insurance(unseen if any(unseen) else decks(1))
        position = Position(
            self.rules, reading.own_total(view), reading.upcard(view), unseen, discards
        )
        if "split" not in plays:
            return advice_at(position, plays)
        card = points(reading.own_hand(view).faces[0])
        return advice_at(position, plays, split_value(position, card, self._split_terms(view)))

    def compute_strategy(self) -> Strategy:
        hands = [
            self._with_every_play(case) if case.cards == 2 else cases.hit_or_stand(case)
            for case in cases.from_full_shoe(decks(self.options.decks), self.rules)
        ]
        return Strategy(hands, cases.player_ev(hands, self._opening_gain))

    def _split_terms(self, view: View) -> SplitTerms:
        """What the table allows after this split, and the seat's chips can pay for."""
        seat, bet = reading.own_seat(view), reading.own_hand(view).bet
        assert seat.chips is not None
        assert bet is not None
        spare_bets = seat.chips // bet - 1
        spare_hands = self.options.max_hands - len(seat.hands) - 1
        doubles = self.options.double_after_split and spare_bets > 0
        return SplitTerms(min(spare_hands, spare_bets), doubles)

    def _with_every_play(self, case: Case) -> Case:
        options, gains = self.options, dict(case.gains)
        if options.surrender:
            gains["surrender"] = SURRENDER * case.live
        if case.pair:
            shoe = without(decks(options.decks), [case.pair, case.pair, case.upcard])
            terms = SplitTerms(options.max_hands - 2, options.double_after_split)
            gains["split"] = split_gain(case.pair, case.upcard, shoe, self.rules, terms)
        return case._replace(gains=gains)

    def _opening_gain(self, case: Case) -> float:
        paid, staked = BLACKJACK_ODDS[self.options.blackjack_pays]
        return case.live * paid / staked if case.is_blackjack else cases.best_gain(case)


def _counted(view: View) -> tuple[Pile, Pile]:
    """The cards not seen since the shuffle, and those of the earlier rounds."""
    assert view.seen is not None
    assert view.shoe is not None
    seen = tuple(view.seen[name] for name in VALUE_NAMES)
    full = decks(view.shoe.size // len(DECK))
    unseen = tuple(max(0, held - gone) for held, gone in zip(full, seen, strict=True))
    return unseen, without(seen, reading.on_the_felt(view))


def _insurance(unseen: Pile) -> Advice:
    tens, cards = unseen[TEN - 1], sum(unseen)
    gain = INSURANCE_STAKE * (INSURANCE_ODDS * tens - (cards - tens)) / cards
    values: dict[Action, float] = {"insure": rounded(gain), "decline": 0.0}
    why = (
        "Insurance pays off only if more than a third of the unseen cards count ten, "
        f"and the share is now {tens} of {cards} ({tens / cards:.1%})."
    )
    return Advice(best_of(values), values, why, bust=None, rival_bust=None)
