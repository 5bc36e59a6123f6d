"""When bots move. What they choose is tested with the coach."""

import pytest
from msgspec.structs import replace

from tests.support.bench import Bench
from upcard.common.refusals import Illegal
from upcard.table import waiting
from upcard.table.commands.hosting import AddBot, Lock, Start
from upcard.table.games_night import bots
from upcard.table.seats import Login


def with_bot(game, stack=None, level="novice", flags=None, **options):
    table = Bench(game, stack, flags={"created": True} | (flags or {}), **options)
    return table.host(AddBot, level)


def test_a_bot_moves_once_its_time_has_come_and_only_once():
    table = with_bot("classic", "10 10 2 3 10 7 4 10").play("0 deal, 0 stand")
    assert (table.view().seats[1].bot, table.view().seats[0].bot) == ("novice", None)
    assert table.wait(0.69).bot_moves() == []
    (move,) = table.wait(0.02).bot_moves()
    assert table.run(move).wait(5).run(move).hand(1).total == 9
    assert table.let_bots_play().hand(1).total == 19


def test_a_bots_move_is_checked_like_anyones():
    table = with_bot("classic", "10 10 2 3 10 7").play("0 deal, 0 stand").wait(1)
    with pytest.raises(Illegal):
        table.run(replace(table.bot_moves()[0], action="double"))


def test_bots_bet_together_once_a_person_has_and_start_no_clock():
    table = with_bot("casino", "9 " * 8).host(AddBot, "novice")
    assert bots.next_move_at(table.table) is None
    assert table.play("0 bet 500").view().deadline is None
    assert [(move.seat, move.amount) for move in table.wait(0.7).bot_moves()] == [
        (1, 2500),
        (2, 2500),
    ]
    table.let_bots_play().play("0 stand")
    assert (table.view().turn, table.view().deadline, table.actions(0)) == (1, None, [])


def test_a_bot_keeps_nobody_waiting_and_has_nothing_to_do_for_an_absent_person():
    table = with_bot("classic", "2 2 3 3 10 7").play("0 deal").disconnect(0).wait(60)
    assert (table.view().deadline, bots.next_move_at(table.table)) == (None, None)
    assert table.wake_at == table.now - 60 + 24 * 3600


def test_a_bot_accepts_any_stake_and_rebuys_when_it_must():
    table = with_bot("duel", "10 10 9 9").play("0 bet 10000, 0 deal, 0 stand").wait(0.7)
    table.run(*table.bot_moves())
    assert (table.chips(0), table.chips(1)) == (20_000, 0)
    assert table.let_bots_play().view().stake == 10_000


@pytest.mark.parametrize(("game", "rounds_recorded"), [("duel", 0), ("classic", 1)])
def test_only_a_duel_against_a_bot_counts_for_no_account(game, rounds_recorded):
    table = with_bot(game, "10 10 9 9 10 7").join(0, login=Login(7, "north", "token"))
    assert len(table.play("0 deal, 0 stand").let_bots_play().finished) == rounds_recorded


def test_a_hidden_turn_is_one_step_that_looks_the_same_whatever_was_drawn():
    def seen_by_player_2(draws):
        table = Bench("duel", f"5 5 9 9 {draws}", 2, flags={"created": True}, hide_hits=True)
        table.leave(0).host(AddBot, "novice", player=1).play("1 deal").wait(0.7)
        return table.run(*table.bot_moves()).view(1)

    assert seen_by_player_2("9") == seen_by_player_2("1 2 3 11")
    assert seen_by_player_2("9").turn == 1


def test_play_skips_a_table_with_a_bot_a_lock_or_a_match():
    def listed():
        return Bench("casino", players=2, flags={"created": True, "listed": True})

    assert waiting.takes_strangers(listed().table)
    for command in (AddBot, "novice"), (Lock, True), (Start, 3):
        assert not waiting.takes_strangers(listed().host(*command).table)
