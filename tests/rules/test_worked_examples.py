"""The worked examples that Upcard's rules were specified with, one round each.

Each line of worked_examples.jsonl gives the typed cards, any bets and the moves, then the
dealer's total and each seat's totals, outcomes and chips once the round is settled.
"""

import json
from pathlib import Path

import pytest

from tests.support.bench import Bench
from upcard.common.refusals import Illegal

LINES = Path(__file__).with_name("worked_examples.jsonl").read_text().splitlines()
EXAMPLES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda e: f"{e['game']} {e['stack']}")
def test_worked_example(example):
    table = Bench(example["game"], example["stack"], len(example["totals"]), **example["options"])
    for seat, cents in enumerate(example["bets"]):
        table.act(seat, "bet", cents)
    if table.view().round == 0:
        table.act(0, "deal")
    for move in example["moves"]:
        if move.endswith(" refused"):
            with pytest.raises(Illegal):
                table.play(move.removesuffix(" refused"))
        else:
            table.play(move)

    view = table.view()
    seats = [seat for seat in view.seats if seat]
    assert view.phase == "settled"
    assert (view.dealer and view.dealer.total) == example["dealer"]
    assert [[hand.total for hand in seat.hands] for seat in seats] == example["totals"]
    assert [[hand.outcome for hand in seat.hands] for seat in seats] == example["outcomes"]
    assert [seat.chips for seat in seats] == example["chips"]
