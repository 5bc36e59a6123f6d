"""The compiled loop that shuffles shoes and deals Casino rounds from them.

It knows the order of the deal, and looks everything else up in a `TABLE`, which `tables.py` fills
from the real rules and the coach. A hand is a small number, and a card is its value from 1 to 10.

The data is in NumPy records, since numba passes a record as one pointer and counts no references
to it. All that is compiled is in this file, since numba's cache notices changes to no other.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy import uint64
from numpy.typing import NDArray

Record = Any
Cards = NDArray[np.uint8]
F = TypeVar("F", bound=Callable[..., Any])

ACE = 1
DECK = 52
VALUES = 11
"""The length of an axis that a card indexes. Value 0 is no card."""
HANDS = 256
NO_CARDS = 0
"""The hand that all others are drawn from."""
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(5)
SURRENDERED, BUST, BLACKJACK = 0, 22, 23
"""The scores that are not simply a hand's total."""
SCORES = 24
MOST_COUNT = 30
"""True counts further from 0 are taken as this. Tables are indexed by count + MOST_COUNT."""
TRUE_COUNTS = range(-MOST_COUNT, MOST_COUNT + 1)
COUNTS = len(TRUE_COUNTS)
CHART, OWN = range(2)
"""The other players' way to play, and that of the player who is followed."""
MOST_CARDS = 8 * DECK
ROOM = 4 * MOST_CARDS
"""Enough for a shoe and then the longest round, or a refill."""

TABLE = np.dtype(
    [
        ("new_shoe", "u1", MOST_CARDS),
        ("size", "i8"),
        ("cut", "i8"),
        ("others", "i8"),
        ("max_hands", "i8"),
        ("hole_card", "?"),
        ("insurance_odds", "f8"),
        ("tags", "i8", VALUES),
        ("bets", "f8", COUNTS),
        ("insures", "u1", COUNTS),
        ("plays", "u1", (2, COUNTS, VALUES, HANDS)),  # By way to play, count, upcard and hand.
        ("with_card", "u1", (VALUES, HANDS)),  # The hand that a card makes of another.
        ("split_hands", "u1", (2, VALUES)),  # By whether it may split again, and its one card.
        ("scores", "u1", HANDS),
        ("dealer_draws", "u1", HANDS),
        ("payouts", "f8", (SCORES, SCORES)),  # By the dealer's score and the player's.
    ],
    align=True,
)
SHOE = np.dtype(
    [
        ("random", "u8", 4),  # The state of an SFC64 generator.
        ("cards", "u1", ROOM),
        ("running", "i4", ROOM),  # The running count once this many cards are dealt and seen.
        ("left", "i4", ROOM),  # The cards left by then.
        ("scores", "u1", 4),  # The hands of the last seat to play.
        ("stakes", "f8", 4),
    ],
    align=True,
)
TOTALS = np.dtype(
    [
        ("rounds", "i8", COUNTS),  # These three are by the true count before the deal,
        ("gains", "f8", COUNTS),  # and for a bet of 1.
        ("squares", "f8", COUNTS),
        ("shoes", "i8"),  # The rest are sums over shoes, with the ramp's bets.
        ("shoe_gains_squared", "f8"),
        ("shoe_gains_by_rounds", "f8"),
        ("shoe_rounds_squared", "f8"),
    ],
    align=True,
)


def compiled(function: F) -> F:
    """Compiles a function for Python to call. It lets other threads run, and is kept on disk."""
    dispatcher = numba.njit(function, nogil=True, error_model="numpy")
    with suppress(RuntimeError):  # With no folder to write to, each run compiles afresh.
        dispatcher.enable_caching()
    return cast(F, dispatcher)


def inlined(function: F) -> F:
    """Compiles a function into those that call it."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, numba.njit(function, forceinline=True, error_model="numpy", **options))


@compiled
def play_shoes(table: Record, shoe: Record, shoes: int, most_rounds: int, totals: Record) -> None:
    """Plays each shoe to the cut card and adds to `totals`. It stops early at `most_rounds`."""
    while shoes and most_rounds:
        _add_cards(table, shoe, 0, table.new_shoe[: table.size])
        dealt, rounds, shoe_gain = 0, 0, 0.0
        while dealt < table.cut and rounds < most_rounds:
            count = _true_count(table, shoe, dealt, 0)
            bet = table.bets[count]
            gain, dealt = _play_round_with_refills(table, shoe, dealt, bet > 0 or not table.others)
            totals.rounds[count] += 1
            totals.gains[count] += gain
            totals.squares[count] += gain * gain
            rounds += 1
            shoe_gain += bet * gain
        totals.shoes += 1
        totals.shoe_gains_squared += shoe_gain * shoe_gain
        totals.shoe_gains_by_rounds += shoe_gain * rounds
        totals.shoe_rounds_squared += rounds * rounds
        shoes -= 1
        most_rounds -= rounds


@inlined
def _play_round_with_refills(
    table: Record, shoe: Record, start: int, is_dealt_in: bool
) -> tuple[float, int]:
    """Plays a round, and again with more cards if it ran past the last, so no draw has to check.

    As in the real rules, the earlier rounds' cards refill the shoe, and after them a new deck.
    """
    end = table.size
    while True:
        gain, dealt = _play_round(table, shoe, start, is_dealt_in)
        if dealt <= end:
            return gain, dealt
        has_discards = start > 0 and end == table.size
        more = shoe.cards[:start] if has_discards else table.new_shoe[:DECK]
        _add_cards(table, shoe, end, more)
        end += len(more)


@inlined
def _play_round(table: Record, shoe: Record, start: int, is_dealt_in: bool) -> tuple[float, int]:
    """Returns the last seat's gain for a bet of 1, and the cards dealt from the shoe by the end."""
    seats = table.others + is_dealt_in
    upcard = shoe.cards[start + seats]
    dealt = start + 2 * seats + 1
    hole = shoe.cards[dealt] if table.hole_card else 0
    dealt += table.hole_card
    dealer = table.with_card[hole, table.with_card[upcard, NO_CARDS]]
    insures = upcard == ACE and table.insures[_true_count(table, shoe, dealt, hole)]

    hands, is_any_standing = 1, False
    for seat in range(seats):
        first, second = shoe.cards[start + seat], shoe.cards[start + seats + 1 + seat]
        hand = table.with_card[second, table.with_card[first, NO_CARDS]]
        if table.scores[dealer] == BLACKJACK:
            shoe.scores[0], shoe.stakes[0] = table.scores[hand], 1
            continue
        way = OWN if seat == table.others else CHART
        hands, is_standing, dealt = _play_seat(table, shoe, dealt, way, hand, first, upcard, hole)
        is_any_standing |= is_standing

    if not table.hole_card:
        dealer = table.with_card[shoe.cards[dealt], dealer]
        dealt += 1
    while is_any_standing and table.dealer_draws[dealer]:
        dealer = table.with_card[shoe.cards[dealt], dealer]
        dealt += 1

    gain, score = 0.0, table.scores[dealer]
    for index in range(hands):
        gain += shoe.stakes[index] * table.payouts[score, shoe.scores[index]]
    if insures:
        gain += (table.insurance_odds if score == BLACKJACK else -1) / 2
    return gain if is_dealt_in else 0.0, dealt


@inlined
def _play_seat(
    table: Record, shoe: Record, dealt: int, way: int, hand: int, first: int, upcard: int, hole: int
) -> tuple[int, bool, int]:
    """Plays a seat's cards, and leaves each hand's score and stake in `shoe`.

    Returns the number of hands, whether the dealer has to draw against any, and the cards dealt.
    """
    hands, finished, is_standing = 1, 0, False
    while True:
        play = table.plays[way, _true_count(table, shoe, dealt, hole), upcard, hand]
        if play == HIT:
            hand = table.with_card[shoe.cards[dealt], hand]
            dealt += 1
            continue
        if play == SPLIT:
            hands += 1
        else:
            if play == DOUBLE:
                hand = table.with_card[shoe.cards[dealt], hand]
                dealt += 1
            score = SURRENDERED if play == SURRENDER else table.scores[hand]
            shoe.scores[finished], shoe.stakes[finished] = score, 1 + (play == DOUBLE)
            is_standing |= SURRENDERED < score < BUST
            finished += 1
            if finished == hands:
                return hands, is_standing, dealt
        # Every hand that comes of a split starts from the same value.
        hand = table.split_hands[int(hands < table.max_hands), first]
        hand = table.with_card[shoe.cards[dealt], hand]
        dealt += 1


@inlined
def _true_count(table: Record, shoe: Record, dealt: int, hole: int) -> int:
    """Gives the true count as an index. The `hole` card, if not 0, is dealt but not seen."""
    running = shoe.running[dealt] - table.tags[hole]
    unseen = max(1, shoe.left[dealt] + (hole > 0))
    count: int = running * DECK // unseen
    return min(max(count, -MOST_COUNT), MOST_COUNT) + MOST_COUNT


@compiled
def _add_cards(table: Record, shoe: Record, start: int, cards: Cards) -> None:
    """Shuffles the cards into the shoe from `start` on, and counts them in advance.

    Tags are balanced, so the running count is always the opposite of that of the cards left.
    """
    end = start + len(cards)
    shuffle(cards, shoe.cards[start:end], shoe.random)
    running = 0
    for dealt in range(end, start, -1):
        shoe.running[dealt], shoe.left[dealt] = running, end - dealt
        running -= table.tags[shoe.cards[dealt - 1]]
    if not start:
        shoe.running[0], shoe.left[0] = 0, end


@compiled
def shuffle(cards: Cards, shuffled: Cards, random: NDArray[np.uint64]) -> None:
    """Copies the cards in a random order (Fisher-Yates), and moves the generator's state on.

    The generator is NumPy's SFC64, written out here so that its state stays in registers.
    """
    a, b, c, counter = random[0], random[1], random[2], random[3]
    for last in range(len(cards)):
        bits = a + b + counter
        counter += uint64(1)
        a, b, c = b ^ (b >> uint64(11)), c * uint64(9), (c << uint64(24) | c >> uint64(40)) + bits
        # Scaling 54 bits favours no place by more than one part in 10**13.
        place = (bits >> uint64(10)) * uint64(last + 1) >> uint64(54)
        shuffled[last] = shuffled[place]
        shuffled[place] = cards[last]
    random[0], random[1], random[2], random[3] = a, b, c, counter
