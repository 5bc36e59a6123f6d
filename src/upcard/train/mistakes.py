"""Flashcards of the decisions that a player got wrong at real tables."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from upcard.coach import api, reading
from upcard.coach.charts import label
from upcard.coach.games.casino import INSURANCE
from upcard.coach.rewind import rewound
from upcard.coach.teaching.by_index import count_in
from upcard.coach.teaching.question import Question
from upcard.rules.cards import VALUE_NAMES
from upcard.rules.dealer import DealerGame
from upcard.rules.events import Action
from upcard.rules.games.casino import INSURANCE_PLAYS
from upcard.rules.games.registry import GAMES
from upcard.store.formats import unpack_round
from upcard.table.view import View
from upcard.train.flashcards import Cell, Deal, advice_on, coach_of, flashcard, game_to_drill
from upcard.train.indices import index_key
from upcard.train.strategy import HANDS_A_CELL, cell_key

ChartLevel = Literal["basic", "count"]

DRILLED_GAMES = tuple(name for name, game in GAMES.items() if issubclass(game, DealerGame))
ROUNDS_SEARCHED = 300
"""How many of an account's latest rounds of each game are looked through."""
RULE_SETS_SEARCHED = 4
"""Each set of rules needs a chart, so only the rounds under the latest few are looked through."""


def from_history(stored: Iterable[tuple[int, bytes]], level: ChartLevel) -> list[Cell]:
    """Takes rounds as they are stored, since passing views between processes stalls the server."""
    return cells((unpack_round(*each) for each in stored), level)


def cells(rounds: Iterable[View], level: ChartLevel) -> list[Cell]:
    """Groups the mistakes of these settled rounds, which come newest first, by their cell."""
    found: dict[str, Cell] = {}
    games: list[DealerGame] = []
    for view in rounds:
        game = game_to_drill(view.game, view.options)
        if game not in games and len(games) < RULE_SETS_SEARCHED:
            games.append(game)
        for cell in _mistakes(view, game, level) if game in games else ():
            earlier = found[cell.key].flashcards if cell.key in found else ()
            found[cell.key] = replace(cell, flashcards=(earlier + cell.flashcards)[:HANDS_A_CELL])
    return list(found.values())


def _mistakes(view: View, game: DealerGame, level: ChartLevel) -> Iterator[Cell]:
    level = level if game.HAS_LASTING_SHOE else "basic"
    for mark in api.review(view, level):
        if mark.cost:
            then = rewound(view, mark.event)
            true_count = count_in(then).true if level == "count" else None
            yield _cell(then, game, mark.played, true_count)


def _cell(view: View, game: DealerGame, played: Action, true_count: int | None) -> Cell:
    """Makes a cell of one decision, with the key that it has in the other drills."""
    question = Question.of(view)
    upcard = next(event.card for event in view.log if event.card and event.seat is None)
    deal = Deal(reading.own_hand(view).faces, upcard, question.plays)
    advice, row = advice_on(game, deal, true_count), coach_of(game).holding(question)
    is_insurance = deal.plays == INSURANCE_PLAYS
    by_chart = INSURANCE if is_insurance else cell_key(view.game, row, question.upcard, advice.best)
    asked = replace(flashcard(game, deal, true_count), options=view.options, played=played)
    return Cell(
        key=index_key(advice.index) if advice.index else by_chart,
        game=view.game,
        section="Mistakes",
        row=INSURANCE if is_insurance else label(row),
        column=VALUE_NAMES[question.upcard - 1],
        plays=(advice.best,),
        index=None,
        topics=(),
        flashcards=(asked,),
    )
