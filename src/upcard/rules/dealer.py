"""What the games against a dealer have in common: a shoe, an upcard and a hole card."""

from random import Random
from typing import Self

from msgspec.structs import replace

from upcard.rules.cards import LIMIT, Card, count_fixed, count_flexible
from upcard.rules.game import Game
from upcard.rules.hand import Event, EventKind, Hand
from upcard.rules.shoe import Shoe
from upcard.rules.view import DealerView

DEALER_STANDS_ON = 17


def holding(hand: Hand, cards: tuple[Card, ...], flexible: bool) -> Hand:
    """The hand with these cards in it, counted."""
    counted = count_flexible(cards) if flexible else count_fixed(cards)
    values = [card.value for card in counted]
    return replace(hand, cards=counted, total=sum(values), soft=flexible and 11 in values)


class DealerGame(Game, frozen=True, kw_only=True):
    shoe: Shoe
    dealer: Hand = Hand()
    """The dealer's face-up cards."""
    hole: Card | None = None

    @property
    def flexible_aces(self) -> bool:
        return True

    def dealer_must_draw(self) -> bool:
        return self.dealer.total < DEALER_STANDS_ON

    def cleared(self) -> Self:
        return replace(super().cleared(), dealer=Hand())

    def dealer_view(self) -> DealerView:
        face_down = (None,) if self.hole else ()
        return DealerView(self.dealer.cards + face_down, self.dealer.total, self.dealer.soft)

    def dealer_has_blackjack(self) -> bool:
        return self.hole is not None and self._taking(self.dealer, self.hole).total == LIMIT

    def card_to_seat(self, seat: int, index: int, random: Random) -> Self:
        card, game = self._draw(random)
        hand = self._taking(self.hands[seat][index], card)
        return game.with_hand(seat, index, hand).noting(_arrival("card", hand, seat, index))

    def card_to_dealer(self, random: Random) -> Self:
        card, game = self._draw(random)
        dealer = self._taking(self.dealer, card)
        return replace(game, dealer=dealer).noting(_arrival("card", dealer))

    def card_to_hole(self, random: Random) -> Self:
        card, game = self._draw(random)
        return replace(game, hole=card).noting(Event("hole"))

    def blackjacks_called(self) -> Self:
        """With every hand that was dealt 21 marked as Blackjack."""
        game = self
        for seat, hands in enumerate(self.hands):
            if hands and hands[0].total == LIMIT:
                game = game.closing(seat, 0, "blackjack").noting(Event("blackjack", seat))
        return game

    def hole_turned(self) -> Self:
        assert self.hole is not None
        dealer = self._taking(self.dealer, self.hole)
        game = replace(self, hole=None, dealer=dealer).noting(_arrival("reveal", dealer))
        if dealer.total == LIMIT:
            blackjack = replace(dealer, status="blackjack")
            return replace(game, dealer=blackjack).noting(Event("blackjack"))
        return game

    def dealer_drawn(self, random: Random) -> Self:
        game = self
        while game.dealer_must_draw():
            game = game.card_to_dealer(random)
        total = game.dealer.total
        return game.noting(Event("bust" if total > LIMIT else "stand", total=total))

    def _draw(self, random: Random) -> tuple[Card, Self]:
        game = self
        if self.shoe.is_empty:
            game = replace(self, shoe=self.shoe.refilled(random)).noting(Event("shuffle"))
        card, shoe = game.shoe.draw()
        return card, replace(game, shoe=shoe)

    def _taking(self, hand: Hand, card: Card) -> Hand:
        return holding(hand, (*hand.faces, card), self.flexible_aces)


def _arrival(kind: EventKind, hand: Hand, seat: int | None = None, index: int = 0) -> Event:
    last = hand.cards[-1]
    return Event(kind, seat, index, last.card, last.value, hand.total, hand.soft)
