"""The options that restrict doubling, free split Aces, drop the hole card and move the cut."""

import pytest

from tests.rules.test_casino import START, bet, finish, hands
from upcard.common.refusals import Invalid
from upcard.rules.games.registry import new_game


def plays(table):
    return " ".join(action for action in table.actions(0) if action != "clock")


def kinds(table):
    return [event.kind for event in table.view().log]


@pytest.mark.parametrize(
    ("cards", "allowed_by"),
    [
        ("5 3", ["any"]),
        ("5 4", ["any", "9-11"]),
        ("5 5", ["any", "9-11", "10-11"]),
        ("9 2", ["any", "9-11", "10-11"]),
        ("9 3", ["any"]),
        ("8 A", ["any"]),
        ("9 A", ["any"]),
    ],
)
@pytest.mark.parametrize("double_on", ["any", "9-11", "10-11"])
def test_doubling_goes_by_the_best_total_before_and_after_a_split(cards, allowed_by, double_on):
    first, second = cards.split()
    dealt = bet(f"{first} 6 {second} 10", double_on=double_on)
    split = bet(f"{first} 6 {first} 10 {second}", double_on=double_on).play("0 split")
    assert ["double" in table.actions(0) for table in (dealt, split)] == [
        double_on in allowed_by
    ] * 2


@pytest.mark.parametrize(
    ("options", "second", "offered"),
    [
        ({"resplit_aces": True}, "A", "stand split"),
        ({"hit_split_aces": True}, "A", "hit stand"),
        ({"hit_split_aces": True}, "5", "hit stand"),
        ({"resplit_aces": True, "hit_split_aces": True}, "A", "hit stand split"),
        ({"resplit_aces": True}, "5", "bet"),
        ({"resplit_aces": True, "max_hands": 2}, "A", "bet"),
        ({}, "A", "bet"),
    ],
)
def test_what_a_split_ace_may_do(options, second, offered):
    assert plays(bet(f"A 9 A 10 {second} 9", **options).play("0 split")) == offered


def test_aces_resplit_up_to_the_limit():
    table = bet("A 9 A 10 A A K 9", resplit_aces=True, max_hands=3).play("0 split, 0 split")
    assert [(hand.total, hand.net) for hand in hands(table)] == [
        (12, -1000), (21, 1000), (20, 1000),
    ]  # fmt: skip


def test_a_split_ace_that_cannot_pay_for_a_resplit_stands():
    table = bet("A 9 A 10 A 9", 50_000, resplit_aces=True).play("0 split")
    assert [hand.total for hand in hands(table)] == [12, 20]


def test_with_no_hole_card_the_dealers_second_card_comes_after_the_players():
    table = bet("9 10 2 8 7", hole_card=False)
    assert [card.value for card in table.view().dealer.cards] == [10]
    assert sum(table.view().seen.values()) == 3
    table.play("0 hit, 0 stand")
    assert (table.hand(0).total, table.view().dealer.total, table.hand(0).net) == (19, 17, 1000)
    assert not {"hole", "peek"} & set(kinds(table))


@pytest.mark.parametrize(
    ("stack", "moves", "net", "reasons"),
    [
        ("6 10 5 10 A", "0 double", -2000, ["dealer_blackjack"]),
        ("8 10 8 3 10 9 A", "0 split, 0 double, 0 stand", -3000, ["dealer_blackjack"] * 2),
        ("10 10 6 A", "0 surrender", -1000, ["dealer_blackjack"]),
        ("10 10 6 2", "0 surrender", -500, ["surrendered"]),
        ("10 10 6 10 A", "0 hit", -1000, ["bust"]),
        ("A A K K", "0 decline", 0, ["both_blackjack"]),
        ("A A K 5", "0 insure", 1000, ["blackjack"]),
        ("10 A 9 K", "0 insure, 0 stand", 0, ["dealer_blackjack"]),
    ],
)
def test_with_no_hole_card_a_dealers_blackjack_takes_every_bet_whole(stack, moves, net, reasons):
    table = bet(stack, hole_card=False).play(moves)
    assert table.chips(0) == START + net
    assert [hand.reason for hand in hands(table)] == reasons
    assert len(table.view().dealer.cards) == 2
    assert not [e for e in table.view().log if e.kind == "stand" and e.seat is None]


@pytest.mark.parametrize(("penetration", "cut"), [(50, 26), (67, 34), (90, 46)])
def test_the_shoe_is_reshuffled_at_its_penetration(penetration, cut):
    table = finish(bet(decks=1, penetration=penetration))
    assert table.view().shoe.cut == cut
    for _ in range(25):
        was_past_the_cut = table.view().shoe.dealt >= cut
        finish(table.play("0 bet 500"))
        assert (kinds(table)[0] == "shuffle") == was_past_the_cut


@pytest.mark.parametrize("penetration", [49, 91, 75.5, "75", True])
def test_a_penetration_out_of_range_is_refused(penetration):
    with pytest.raises(Invalid, match="'penetration' must be a whole number from 50 to 90"):
        new_game("casino", {"penetration": penetration})
