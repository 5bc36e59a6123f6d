"""Classic: one or two people against the dealer, with no betting."""

from random import Random
from typing import Literal, Self

from msgspec.structs import replace

from upcard.rules.cards import LIMIT, Card
from upcard.rules.dealer import DealerGame
from upcard.rules.game import Countdown, Move, Options, Present
from upcard.rules.hand import Action, Event, Hand, Verdict, compare
from upcard.rules.shapes import read
from upcard.rules.shoe import Shoe
from upcard.rules.view import Place, Scene

PLAYS: tuple[Action, ...] = ("hit", "stand")
NEXT_DEAL = Countdown("deal", 5)


class ClassicOptions(Options, frozen=True):
    aces: Literal["fixed", "flexible"] = "fixed"


class Classic(DealerGame, frozen=True, kw_only=True, tag="classic"):
    NAME = "classic"
    SEATS = 2

    options: ClassicOptions

    @classmethod
    def new(cls, options: object, stack: tuple[Card, ...] = ()) -> Self:
        chosen = read(options, ClassicOptions, "option")
        return cls(options=chosen, hands=((),) * cls.SEATS, shoe=Shoe(1, stack))

    @property
    def flexible_aces(self) -> bool:
        return self.options.aces == "flexible"

    def actions(self, seat: int, present: Present) -> tuple[Action, ...]:
        if not self.is_live:
            return ("deal",)
        return PLAYS if seat == self.turn else ()

    def play(self, move: Move, present: Present, random: Random) -> Self:
        if move.action == "deal":
            return self._deal(present, random)
        if move.action == "hit":
            return self._hit(move.seat, random)
        return self._stand(move.seat, PLAYS, random)

    def stand_down(self, seat: int, random: Random) -> Self:
        is_open = any(hand.status == "playing" for hand in self.hands[seat])
        return self._stand(seat, (), random) if is_open else self

    def countdown(self, present: Present) -> Countdown | None:
        return NEXT_DEAL if present and self.dealer.status == "blackjack" else None

    def timed_out(self, present: Present, random: Random) -> Self:
        return self._deal(present, random)

    def scene(self, viewer: int | None) -> Scene:
        return Scene(tuple(map(Place, self.hands)), self.log, self.dealer_view())

    def _deal(self, present: Present, random: Random) -> Self:
        game = replace(
            self.cleared(),
            round=self.round + 1,
            phase="playing",
            shoe=self.shoe.shuffled(random),
            hands=tuple((Hand(),) if seat in present else () for seat in range(self.SEATS)),
        )
        for seat in present:
            game = game.card_to_seat(seat, 0, random).card_to_seat(seat, 0, random)
        game = game.card_to_dealer(random).card_to_hole(random).blackjacks_called()
        if game.dealer_has_blackjack():
            return game.hole_turned()._settle()
        return game.noting(Event("peek"))._next_turn(random)

    def _hit(self, seat: int, random: Random) -> Self:
        game = self.noting(Event("hit", seat, choices=PLAYS)).card_to_seat(seat, 0, random)
        (hand,) = game.hands[seat]
        if hand.total <= LIMIT:
            return game
        lost = replace(hand, status="bust", outcome="lose", reason="bust")
        game = game.with_hand(seat, 0, lost).noting(Event("bust", seat, total=hand.total))
        return game._next_turn(random)

    def _stand(self, seat: int, choices: tuple[Action, ...], random: Random) -> Self:
        stand = Event("stand", seat, total=self.hands[seat][0].total, choices=choices)
        return self.closing(seat, 0, "stood").noting(stand)._next_turn(random)

    def _next_turn(self, random: Random) -> Self:
        if waiting := self.open_hand():
            return replace(self, turn=waiting[0])
        return self.hole_turned().dealer_drawn(random)._settle()

    def _settle(self) -> Self:
        return self.settled(tuple(tuple(map(self._judged, hands)) for hands in self.hands))

    def _judged(self, hand: Hand) -> Hand:
        outcome, reason = _verdict(hand, self.dealer)
        status = "stood" if hand.status == "playing" else hand.status
        return replace(hand, status=status, outcome=outcome, reason=reason)


def _verdict(hand: Hand, dealer: Hand) -> Verdict:
    if dealer.status == "blackjack":
        return "lose", "dealer_blackjack"
    if hand.status == "bust":
        return "lose", "bust"
    if dealer.total > LIMIT:
        return "win", "rival_bust"
    return compare(hand.total, dealer.total)
