"""Every flashcard of the strategy and index drills, against the coach at a real table."""

from functools import cache

import pytest

from tests.coach import tables
from upcard.coach import api
from upcard.coach.answers import Count, Index
from upcard.coach.teaching import by_index
from upcard.common.refusals import Invalid
from upcard.rules.cards import VALUE_NAMES
from upcard.train import indices, strategy

STINGY = {
    "decks": 1, "hit_soft_17": True, "surrender": False, "double_after_split": False,
    "double_on": "10-11", "hole_card": False,
}  # fmt: skip
RULES = [
    ("casino", {}),
    ("casino", STINGY),
    ("classic", {}),
    ("classic", {"aces": "flexible"}),
]


@cache
def usual(drill):
    return drill.cells("casino", {})


def table_with(flashcard, game, options):
    """The view of a player who has really been dealt the flashcard's hand."""
    hand, upcard = " ".join(each.card for each in flashcard.cards), flashcard.upcard.card
    if "insure" in flashcard.plays:
        first, second = hand.split()
        bench = tables.Bench(game, f"{first} {upcard} {second} 7", **options).play("0 bet 500")
        return bench.view(0)
    return getattr(tables, game)(hand, upcard, **options).view(0)


@pytest.mark.parametrize(("game", "options"), RULES)
def test_every_cell_of_the_chart_is_asked_and_answered_as_at_a_table(game, options):
    cells = strategy.cells(game, options)
    chart = [
        (section.title, row.label, column, (play,))
        for section in api.chart(game, options).sections
        for row in section.rows
        for column, play in zip(section.columns, row.plays, strict=True)
    ]
    assert [(cell.section, cell.row, cell.column, cell.plays) for cell in cells] == chart
    assert len({cell.key for cell in cells}) == len(cells)
    for cell in cells:
        assert cell.flashcards
        for flashcard in cell.flashcards:
            view = table_with(flashcard, game, options)
            advice, (hand,) = api.advise(view, "basic"), view.own_hands
            assert (flashcard.best, flashcard.why) == (advice.best, advice.why)
            assert (advice.best,) == cell.plays
            assert advice.cell.hand.removesuffix(" after a hit") == cell.row
            assert advice.cell.column == cell.column
            assert flashcard.plays == view.you.actions
            assert (flashcard.cards, flashcard.total, flashcard.soft) == (
                hand.cards,
                hand.total,
                hand.soft,
            )


@pytest.mark.parametrize("options", [{}, STINGY])
def test_every_index_is_asked_on_both_sides_and_answered_as_at_a_table(options, monkeypatch):
    cells, listed = indices.cells("casino", options), api.indices("casino", options)
    drilled = [Index(cell.row, cell.column, cell.index, *cell.plays[::-1]) for cell in cells]
    assert drilled == [index for index in listed if index in drilled]
    for index in set(listed) - set(drilled):
        pair, upcard = map(int, index.hand.split(",")), int(index.upcard)
        at_index = api.advise_hand("casino", options, list(pair), upcard, true_count=index.index)
        assert at_index.best == "split" != index.at_or_above
    assert len({cell.key for cell in cells}) == len(cells)
    for cell in cells:
        assert {cell.index - 1, cell.index} <= {each.true_count for each in cell.flashcards}, (
            cell.key
        )
        for flashcard in cell.flashcards:
            view, count = table_with(flashcard, "casino", options), Count(0, flashcard.true_count)
            monkeypatch.setattr(by_index, "count_in", lambda _, count=count: count)
            advice = api.advise(view, "count")
            assert (flashcard.best, flashcard.why) == (advice.best, advice.why)
            assert flashcard.best == cell.plays[flashcard.true_count >= cell.index]
            assert flashcard.plays == view.you.actions


def test_standing_on_16_is_asked_where_surrender_cannot_hide_it():
    (cell,) = [
        c for c in usual(indices) if (c.row, c.column, c.plays) == ("16", "10", ("hit", "stand"))
    ]
    assert cell.index == 0
    assert all(len(flashcard.cards) > 2 for flashcard in cell.flashcards)


def test_topics_divide_the_chart_and_surrender_has_near_misses():
    def about(topic):
        return [cell for cell in usual(strategy) if topic in cell.topics]

    assert len(about("hard")) + len(about("soft")) + len(about("pairs")) == len(usual(strategy))
    assert {cell.row for cell in about("pairs")} == {f"{name},{name}" for name in VALUE_NAMES}
    assert all(flashcard.soft for cell in about("soft") for flashcard in cell.flashcards)
    surrendered = [cell for cell in usual(strategy) if cell.plays == ("surrender",)]
    assert {(c.row, c.column) for c in surrendered} == {
        ("15", "10"),
        ("16", "9"),
        ("16", "10"),
        ("16", "A"),
    }
    assert all(cell in about("surrender") for cell in surrendered)
    assert ("8,8", "10") in {(cell.row, cell.column) for cell in about("surrender")}
    assert {len(each.cards) for cell in about("hard") for each in cell.flashcards} == {2, 3, 4}


def test_a_cell_keeps_its_key_under_rules_that_play_it_alike():
    keys = {cell.key for cell in usual(strategy)}
    changed = {cell.key for cell in strategy.cells("casino", {"surrender": False})} - keys
    assert changed == {f"casino {hand} hit" for hand in ("15 v 10", "16 v 9", "16 v 10", "16 v A")}


def test_games_without_a_dealer_or_a_shoe_are_refused():
    with pytest.raises(Invalid, match="against a dealer"):
        strategy.cells("duel", {})
    with pytest.raises(Invalid, match="Only Casino"):
        indices.cells("classic", {})
