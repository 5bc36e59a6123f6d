"""A game checks its own moves, with no table around it."""

from itertools import product
from random import Random
from typing import get_args

import pytest

from upcard.common.refusals import Illegal, NotSeated
from upcard.rules import mistakes
from upcard.rules.events import Action
from upcard.rules.game import Move, Players
from upcard.rules.games.registry import GAMES, new_game

PLAYERS = Players.first(2)


@pytest.mark.parametrize(
    ("game", "moves", "mistake"),
    [
        ("classic", [Move(0, "hit")], mistakes.ActionNotAllowed),
        ("classic", [Move(0, "deal"), Move(1, "hit")], mistakes.OutOfTurn),
        ("classic", [Move(0, "deal"), Move(0, "double")], mistakes.ActionNotAllowed),
        ("classic", [Move(0, "deal", 500)], mistakes.UnexpectedAmount),
        ("classic", [Move(-1, "deal")], NotSeated),
        ("duel", [Move(0, "bet")], mistakes.MissingAmount),
        ("casino", [Move(0, "bet", 550)], mistakes.BetOutOfRange),
        ("casino", [Move(2, "bet", 500)], NotSeated),
    ],
)
def test_an_illegal_move_raises_the_mistake_that_it_is(game, moves, mistake):
    game = new_game(game, stack="2 3 4 5 6 7").with_secret(b"secret")
    for move in moves[:-1]:
        game = game.play(move, PLAYERS)
    with pytest.raises(mistake):
        game.play(moves[-1], PLAYERS)


@pytest.mark.parametrize("name", GAMES)
def test_a_move_is_made_exactly_when_it_is_listed(name):
    game, random = new_game(name), Random(name)
    for _ in range(150):
        game, made = game.with_secret(random.randbytes(32)), []
        for seat, action in product(PLAYERS.ready, get_args(Action)):
            move = Move(seat, action, 500 if action == "bet" else None)
            if action in game.actions(seat, PLAYERS):
                made.append(game.play(move, PLAYERS))
            else:
                with pytest.raises(Illegal):
                    game.play(move, PLAYERS)
        game = random.choice(made)
    assert game.round > 5
