"""Casino, with a test for each kind of fault that Blackjack programs tend to have."""

from itertools import product

import pytest

from tests.support.bench import Bench
from upcard.common.refusals import Illegal, Stale

START = 100_000


def bet(stack=None, cents=1000, players=1, **options):
    table = Bench("casino", stack, players, **options)
    for player in range(players):
        table.act(player, "bet", cents)
    return table


def hands(table, seat=0):
    return table.view().seats[seat].hands


def finish(table, choose=lambda actions: "stand" if "stand" in actions else "decline"):
    while table.table.game.is_live:
        for player in table.table.connected:
            if actions := [a for a in table.actions(player) if a not in ("clock", "bet", "rebuy")]:
                table.act(player, choose(actions))
    return table


@pytest.mark.parametrize("cents", [0, 400, 550, 50_100, -500])
def test_a_bet_is_whole_dollars_from_5_to_500(cents):
    with pytest.raises(Illegal, match=r"from \$5 to \$500"):
        bet(cents=cents)


def test_the_deal_goes_round_twice_once_everyone_has_bet():
    table = Bench("casino", "2S 3S 4S 5S 6S 7S", players=2).play("1 bet 500")
    assert (table.view().phase, table.view().deadline, table.chips(1)) == ("betting", 15, 99_500)
    table.play("0 bet 500")
    assert (table.hand(0).faces, table.hand(1).faces) == (("2S", "5S"), ("3S", "6S"))
    assert table.view().dealer.cards[0].card == "4S"


def test_bets_close_15_seconds_after_the_first_and_the_rest_sit_out():
    table = Bench("casino", "9 9 9 9 9 9", players=3).play("0 bet 500").wait(10).play("1 bet 500")
    assert table.wait(4.9).view().round == 0
    assert table.wait(0.1).view().round == 1
    assert hands(table, 2) == ()


def test_a_seat_that_is_still_disconnected_at_the_deal_gets_its_bet_back():
    table = Bench("casino", "9 9 9 9", players=3).play("0 bet 500").disconnect(0).play("1 bet 500")
    table.disconnect(2).wait(15)
    assert (table.view().round, table.chips(0), hands(table, 0)) == (1, START, ())


def test_a_bettor_who_returns_to_find_nobody_else_is_dealt_in():
    table = Bench("casino", "9 9 9 9", players=2).play("0 bet 500").disconnect(0).leave(1)
    assert table.resume(0).view().round == 1


def test_a_repeated_click_stakes_once():
    table = Bench("casino", players=2)
    prompt = table.view(0).you.prompt
    table.act(0, "bet", 500, prompt)
    with pytest.raises(Stale):
        table.act(0, "bet", 500, prompt)
    with pytest.raises(Illegal):
        table.act(0, "bet", 500)
    assert table.chips(0) == START - 500


@pytest.mark.parametrize("aces", range(2, 13))
def test_any_number_of_aces_counts_at_most_one_eleven(aces):
    table = bet("A 10 A 7 " + "A " * 10)
    for _ in range(aces - 2):
        if "hit" in table.actions(0):
            table.play("0 hit")
    assert table.hand(0).total == 10 + min(aces, 11)


@pytest.mark.parametrize(
    ("cards", "hit_soft_17", "total"),
    [
        ("A A A A A A 4", False, 17),
        ("A A A A A A 4", True, 21),
        ("A A 10 A A A A", True, 17),
        ("A 6 A 9", True, 18),
    ],
)
def test_the_dealers_several_aces(cards, hit_soft_17, total):
    table = bet(f"10 A 9 {cards} 3", hit_soft_17=hit_soft_17).play("0 decline, 0 stand")
    assert table.view().dealer.total == total


def test_blackjack_beats_a_three_card_21_and_does_not_tie_with_it():
    table = bet("A 5 7 K 6 7 K 7", players=2).play("1 hit")
    assert (table.view().dealer.total, table.outcomes()) == (21, ["win", "push"])


@pytest.mark.parametrize("stack", ["A 10 A 9 K K", "K 10 Q 9 A A"])
def test_21_after_a_split_is_no_blackjack(stack):
    table = bet(stack).play("0 split")
    assert [(hand.status, hand.net) for hand in hands(table)] == [("stood", 1000)] * 2


def test_split_aces_get_one_card_even_if_it_is_an_ace():
    assert [hand.total for hand in hands(bet("A 10 A 9 A 2").play("0 split"))] == [12, 13]


@pytest.mark.parametrize(
    ("stack", "cents", "moves", "options", "extras"),
    [
        ("8 9 8 9", 1000, "", {}, "double split surrender"),
        ("K 9 10 9", 1000, "", {}, "double split surrender"),
        ("8 9 7 9", 1000, "", {"surrender": False}, "double"),
        ("2 9 2 9 2", 1000, "0 hit", {}, ""),
        ("8 9 8 9 8", 1000, "0 split", {}, "double split"),
        ("8 9 8 9 8", 1000, "0 split", {"double_after_split": False}, "split"),
        ("8 9 8 9 8", 1000, "0 split", {"max_hands": 2}, "double"),
        ("8 9 8 9 8 8", 1000, "0 split, 0 split", {"max_hands": 3}, "double"),
        ("8 9 8 9 8 8 8", 1000, "0 split, 0 split, 0 split", {}, "double"),
        ("8 9 8 9 8", 50_000, "0 split", {}, ""),
        ("8 A 8 9", 50_000, "0 insure", {}, "surrender"),
    ],
)
def test_double_split_and_surrender_are_offered_only_when_allowed(
    stack, cents, moves, options, extras
):
    table = bet(stack, cents, **options)
    if moves:
        table.play(moves)
    assert table.actions(0) == ["hit", "stand", *extras.split()]


def test_a_split_hand_is_played_out_before_the_next_gets_a_card():
    table = bet("8S 9 8H 9 8D 2C").play("0 split, 0 split")
    assert [hand.faces for hand in hands(table)] == [("8S", "2C"), ("8D",), ("8H",)]
    assert table.view().active_hand == 0


def test_split_hands_are_settled_and_paid_one_by_one():
    table = bet("8 10 8 8 8 8 3 10 10 9 5 K")
    table.play("0 split, 0 split, 0 split, 0 double, 0 stand, 0 stand, 0 hit")
    assert [hand.net for hand in hands(table)] == [2000, 0, -1000, -1000]
    assert table.chips(0) == START
    score = table.view().seats[0].score
    assert (score.won, score.lost, score.pushed) == (1, 2, 1)


@pytest.mark.parametrize(("stack", "move"), [("10 9 9 10", "stand"), ("5 9 5 10 9", "double")])
def test_a_push_keeps_its_stake(stack, move):
    assert bet(stack).act(0, move).chips(0) == START


@pytest.mark.parametrize("dealer_draws", ["K", "2", "5"])
def test_a_surrender_loses_half_whatever_the_dealer_does(dealer_draws):
    table = bet(f"10 10 6 6 9 10 {dealer_draws}", 700, players=2).play("0 surrender, 1 stand")
    assert table.chips(0) == START - 350


@pytest.mark.parametrize("dollars", [5, 7, 13, 99, 499])
def test_odd_bets_are_paid_to_the_cent(dollars):
    cents = dollars * 100
    assert bet("A 9 K 9", cents).chips(0) == START + dollars * 150
    assert bet("A 9 K 9", cents, blackjack_pays="6:5").chips(0) == START + dollars * 120
    assert bet("10 A 9 K", cents).play("0 insure").chips(0) == START
    assert bet("A A K K", cents).play("0 insure").chips(0) == START + cents
    assert bet("10 A 9 8", cents).play("0 insure, 0 stand").chips(0) == START - dollars * 50


def test_everyone_answers_insurance_at_once_and_silence_declines():
    table = bet("10 10 A 9 9 K", players=2)
    late = table.view(0).you.prompt
    assert (table.view().turn, table.actions(0)) == (None, ["insure", "decline"])
    table.play("1 insure").wait(14.9)
    assert table.view().phase == "insurance"
    assert (table.wait(0.1).chips(0), table.chips(1)) == (START - 1000, START)
    with pytest.raises(Stale):
        table.act(0, "insure", prompt=late)


def test_a_seat_that_cannot_afford_insurance_is_not_asked():
    table = bet("10 10 6 10 10 A 9 8", 50_000).play("0 stand, 0 bet 50000")
    assert (table.view().phase, table.actions(0)) == ("playing", ["hit", "stand", "surrender"])


def test_a_seat_under_five_dollars_rebuys():
    table = bet("10 10 6 10 " * 2, 50_000).play("0 stand, 0 bet 50000, 0 stand")
    assert table.actions(0) == ["rebuy"]
    assert table.play("0 rebuy").chips(0) == START


def test_running_out_of_time_stands_every_split_hand():
    table = bet("8 10 9 8 10 9 2 3", players=2).play("0 split, 1 clock").wait(30)
    assert [(hand.total, hand.status) for hand in hands(table)] == [(10, "stood"), (11, "stood")]
    assert table.view().turn == 1


@pytest.mark.parametrize("upcard", ["6", "A"])
def test_a_late_joiner_learns_nothing_of_the_hole_card(upcard):
    views = [bet(f"10 {upcard} 9 {hole}").join(1).view(1) for hole in ("2S", "9H", "AD")]
    assert views[0] == views[1] == views[2]
    assert sum(views[0].seen.values()) == 3


def test_the_shoe_is_reshuffled_between_rounds_at_three_quarters():
    table, counts = Bench("casino", decks=1), []
    while not any(event.kind == "shuffle" for event in table.view().log):
        counts.append(sum(table.view().seen.values()))
        finish(table.play("0 bet 500"))
    assert counts[-2] < 39 <= counts[-1]
    assert sum(table.view().seen.values()) == len(table.table.game.shoe.in_play)


def test_an_empty_shoe_is_refilled_from_the_discards():
    def greedy(actions):
        return next(play for play in ("split", "hit", "decline") if play in actions)

    refills = 0
    for seed in range(8):
        table = Bench("casino", players=7, decks=1, seed=seed)
        for _, player in product(range(2), range(7)):
            finish(table.act(player, "bet", 500), greedy)
        shoe = table.table.game.shoe
        assert len(set(shoe.in_play)) == len(shoe.in_play)
        refills += shoe.dealt > 52
    assert refills


def test_with_no_discards_a_fresh_deck_is_added():
    table = bet("10 J Q K 10 J Q 9 K 10 J Q K 10 J 9 Q K", 500, players=7, decks=1)
    finish(table, lambda actions: "split" if "split" in actions else "hit")
    assert (table.view().phase, table.view().shoe.size) == ("settled", 104)
