"""Classic, rule by rule as docs/rules.md numbers them."""

import pytest

from tests.support.bench import Bench
from upcard.common.refusals import Illegal
from upcard.rules.cards import DECK


def dealt(stack=None, players=1, **options):
    return Bench("classic", stack, players, **options).play("0 deal")


def values(hand):
    return [card.value for card in hand.cards]


def test_rule_1_one_deck_is_shuffled_before_every_hand():
    table, orders = Bench("classic"), set()
    for _ in range(5):
        table.play("0 deal")
        shoe = table.table.game.shoe
        assert sorted(shoe.in_play + shoe.cards) == sorted(DECK)
        orders.add(shoe.in_play + shoe.cards)
        if "stand" in table.actions(0):
            table.play("0 stand")
    assert len(orders) == 5


def test_rule_1_two_seats_and_no_betting():
    table = Bench("classic", players=3)
    assert [seat.chips for seat in table.view().seats] == [None, None]
    assert table.view(2).you is None
    with pytest.raises(Illegal):
        table.act(0, "bet", 500)


@pytest.mark.parametrize("dealer_of_the_hand", [0, 1])
def test_rule_2_either_player_deals_two_cards_to_each_in_order(dealer_of_the_hand):
    table = Bench("classic", "2S 3S 4S 5S 6S 7S", players=2).act(dealer_of_the_hand, "deal")
    assert [table.hand(0).faces, table.hand(1).faces] == [("2S", "3S"), ("4S", "5S")]
    upcard, hole = table.view().dealer.cards
    assert (upcard.card, hole, table.view().dealer.total) == ("6S", None, 6)


def test_rule_2_the_hole_card_turns_over_on_the_dealers_turn():
    table = dealt("10 9 6S KH 5").play("0 stand")
    assert table.view().dealer.cards[1].card == "KH"


@pytest.mark.parametrize(
    ("rank", "value"), [*((str(n), n) for n in range(2, 11)), ("J", 10), ("Q", 10), ("K", 10)]
)
def test_rule_3_cards_count_their_number_and_pictures_ten(rank, value):
    assert dealt(f"{rank} 2 9 9").hand(0).total == value + 2


def test_rule_3_totals_start_at_zero():
    view = Bench("classic").view(0)
    assert (view.dealer.total, view.dealer.cards, view.seats[0].hands) == (0, (), ())


@pytest.mark.parametrize(
    ("cards", "fixed", "flexible"),
    [
        ("A 5 K", [11, 5, 10], [1, 5, 10]),
        ("K 5 A", [10, 5, 1], [10, 5, 1]),
        ("4 6 A", [4, 6, 11], [4, 6, 11]),
        ("5 6 A", [5, 6, 1], [5, 6, 1]),
        ("A A A", [11, 1, 1], [11, 1, 1]),
    ],
)
def test_rule_4_an_ace_is_valued_once_unless_aces_are_flexible(cards, fixed, flexible):
    first, second, third = cards.split()
    for aces, expected in (("fixed", fixed), ("flexible", flexible)):
        table = dealt(f"{first} {second} 10 7 {third}", aces=aces).play("0 hit")
        assert values(table.hand(0)) == expected


@pytest.mark.parametrize(("aces", "total"), [("fixed", 25), ("flexible", 18)])
def test_rule_4_the_dealer_counts_aces_the_same_way(aces, total):
    assert dealt("10 9 A 4 K 3", aces=aces).play("0 stand").view().dealer.total == total


@pytest.mark.parametrize("dealer", ["A K", "K A"])
def test_rule_5_a_dealers_blackjack_beats_everyone_at_once(dealer):
    table = dealt(f"A Q 9 9 {dealer}", players=2)
    assert table.outcomes() == ["lose", "lose"]
    assert None not in table.view().dealer.cards


def test_rule_5_the_next_hand_comes_by_itself_after_five_seconds():
    table = dealt("9 9 A K 5 5 9 9")
    assert table.view().deadline == 5
    assert table.wait(4.9).view().round == 1
    assert (table.wait(0.1).view().round, table.view().deadline) == (2, None)


def test_rule_5_deal_does_not_wait_and_cancels_the_countdown():
    table = dealt("9 9 A K 10 9 9 9").play("0 deal, 0 stand")
    assert table.wait(60).view().round == 2


def test_rule_5_nothing_is_dealt_while_nobody_is_connected():
    table = dealt("9 9 A K 5 5 9 9").disconnect(0)
    assert table.wait(60).view().round == 1
    assert table.resume(0).wait(5).view().round == 2


def test_rule_6_players_act_in_seat_order():
    table = dealt("2 2 3 3 10 7 2 2", players=2)
    assert (table.actions(0), table.actions(1)) == (["hit", "stand"], ["clock"])
    assert table.play("0 hit, 0 hit").view().turn == 0
    assert table.play("0 stand").view().turn == 1


def test_rule_6_a_bust_loses_at_once_and_passes_the_turn():
    table = dealt("10 6 3 3 10 7 K", players=2).play("0 hit")
    assert (table.hand(0).status, table.hand(0).outcome, table.view().turn) == ("bust", "lose", 1)


def test_rule_6_a_blackjack_is_skipped_but_a_drawn_21_is_not():
    table = dealt("A K 5 6 10 7 K", players=2)
    assert (table.hand(0).status, table.view().turn) == ("blackjack", 1)
    assert (table.play("1 hit").hand(1).total, table.view().turn) == (21, 1)


@pytest.mark.parametrize("aces", ["fixed", "flexible"])
@pytest.mark.parametrize(("cards", "total"), [("10 6 2", 18), ("10 7 2", 17), ("A 6 2", 17)])
def test_rule_7_the_dealer_draws_to_17_and_stops_on_every_17(cards, total, aces):
    assert dealt(f"10 9 {cards}", aces=aces).play("0 stand").view().dealer.total == total


def test_rule_7_the_dealer_draws_even_when_everyone_has_bust():
    assert dealt("10 6 2 3 K 4 8").play("0 hit").view().dealer.total == 17


@pytest.mark.parametrize(
    ("stack", "moves", "verdicts"),
    [
        ("10 9 10 7 10 8", "0 stand, 1 stand", ["win higher", "lose lower"]),
        ("10 8 9 9 10 8", "0 stand, 1 stand", ["push equal", "push equal"]),
        ("10 6 2 2 10 6 K K", "0 hit, 1 stand", ["lose bust", "win rival_bust"]),
        ("A K 10 10 10 6 5", "1 stand", ["push equal", "lose lower"]),
    ],
)
def test_rule_8_each_hand_is_compared_with_the_dealers_alone(stack, moves, verdicts):
    table = dealt(stack, players=2).play(moves)
    assert [f"{table.hand(n).outcome} {table.hand(n).reason}" for n in (0, 1)] == verdicts


def test_rule_8_nothing_is_compared_before_the_dealer_has_played():
    assert dealt("10 10 5 5 10 7", players=2).play("0 stand").outcomes() == [None, None]
