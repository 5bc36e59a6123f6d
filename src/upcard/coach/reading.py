"""What the coaches of all the games look up in a seated player's view."""

from upcard.coach.solver.piles import Total
from upcard.rules.cards import points
from upcard.rules.events import Action
from upcard.rules.hand import Hand
from upcard.table.view import SeatView, View


def own_number(view: View) -> int:
    assert view.you is not None
    return view.you.seat


def own_seat(view: View) -> SeatView:
    seat = view.seats[own_number(view)]
    assert seat is not None
    return seat


def own_hand(view: View) -> Hand:
    return own_seat(view).hands[view.active_hand or 0]


def rival_hand(view: View) -> Hand:
    """Finds the other player's hand, in a game for two."""
    seat = view.seats[1 - own_number(view)]
    assert seat is not None
    return seat.hands[0]


def own_total(view: View) -> Total:
    hand = own_hand(view)
    return Total(hand.total, hand.soft)


def plays(view: View) -> tuple[Action, ...]:
    """The legal actions that are decisions about cards."""
    if view.you is None or view.phase not in ("insurance", "playing"):
        return ()
    return tuple(action for action in view.you.actions if action != "clock")


def upcard(view: View) -> int:
    assert view.dealer is not None
    assert view.dealer.cards[0] is not None
    return points(view.dealer.cards[0].card)


def on_the_felt(view: View) -> list[int]:
    """The values of all the face-up cards while the players are deciding."""
    hands = [hand for seat in view.seats if seat for hand in seat.hands]
    return [upcard(view), *(points(card) for hand in hands for card in hand.faces)]
