from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.bench import Bench
from upcard.common.refusals import Illegal
from upcard.rules.games.duel import draw_card, has_busted
from upcard.rules.shuffle import Shuffle


def duel(stack=None, **options):
    return Bench("duel", stack, players=2, **options)


def test_draws_are_uniform_over_exactly_1_to_11():
    random, each = Random(11), 5000
    cards = [draw_card(Shuffle(random.randbytes(32), ("", "")))[0] for _ in range(11 * each)]
    counts = Counter(int(card[:-1]) for card in cards)
    assert sorted(counts) == list(range(1, 12))
    assert {card[-1] for card in cards} == set("SHDC")
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared < 29.59  # The 99.9th percentile with ten degrees of freedom.


def test_only_over_21_is_a_bust():
    assert [has_busted(total) for total in (0, 20, 21, 22, 32)] == [False] * 3 + [True] * 2


def test_a_round_needs_both_players_connected():
    table = Bench("duel")
    assert table.actions(0) == ["bet"]
    assert table.join(1).actions(1) == ["deal", "bet"]
    assert table.disconnect(1).actions(0) == ["bet"]


def test_a_dealt_21_still_has_its_turn():
    table = duel("11 10 2 2").play("1 deal")
    assert (table.hand(0).status, table.actions(0)) == ("playing", ["hit", "stand"])
    assert table.view().dealer is None


def test_a_bust_player_is_offered_neither_play():
    table = duel("10 10 2 2 5").play("0 deal, 0 hit")
    assert (table.hand(0).status, table.actions(0), table.view().turn) == ("bust", ["clock"], 1)


@pytest.mark.parametrize("cents", [0, 50, 150, -100, 10_100])
def test_an_offer_is_whole_dollars_within_the_balance(cents):
    with pytest.raises(Illegal, match=r"whole dollars from \$1 to \$100"):
        duel().act(0, "bet", cents)


def test_a_round_is_worth_no_more_than_the_poorer_player_has():
    table = duel("10 10 2 2 " * 2).play("0 bet 7000, 1 bet 7000")
    table.play("0 deal, 0 stand, 1 stand, 0 deal")
    assert table.hand(0).bet == 3000
    table.play("0 stand, 1 stand")
    assert (table.chips(0), table.chips(1)) == (20_000, 0)


def test_a_broke_player_must_rebuy():
    table = duel("10 10 2 2").play("0 bet 10000, 1 bet 10000, 0 deal, 0 stand, 1 stand")
    assert (table.actions(0), table.actions(1)) == (["bet"], ["rebuy"])
    assert table.play("1 rebuy").chips(1) == 10_000
    assert "deal" in table.actions(0)


def test_walking_out_still_pays_the_winner_and_a_newcomer_starts_afresh():
    table = duel("10 10 2 2").play("0 deal").leave(1).play("0 stand")
    assert (table.chips(0), table.view().seats[1]) == (10_500, None)
    assert table.join(2).chips(1) == 10_000


@given(seed=st.integers(0, 10_000))
def test_money_is_conserved(seed):
    table, choices, bought = duel(seed=seed), Random(seed), 20_000
    for _ in range(40):
        seat = choices.randrange(2)
        if actions := table.actions(seat):
            action = choices.choice(actions)
            amount = choices.randint(1, table.chips(seat) // 100) * 100 if action == "bet" else None
            table.act(seat, action, amount)
            bought += 10_000 * (action == "rebuy")
        assert table.chips(0) + table.chips(1) == bought
        assert min(table.chips(0), table.chips(1)) >= 0


def test_hidden_hits_are_shown_to_their_player_and_to_everyone_at_the_end():
    table = duel("5 4 10 9 3 11", hide_hits=True).play("0 deal, 0 hit, 0 hit")
    assert table.view(0).seats[0].hands[0].total == 23
    assert (table.hand(0).total, table.hand(0).status) == (9, "stood")
    table.play("1 stand")
    assert (table.hand(0).total, table.hand(0).status) == (23, "bust")
    assert table.view().log == table.view(0).log
