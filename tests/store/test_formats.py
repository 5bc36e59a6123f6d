"""What a released Upcard stored must open in every later one, so the samples never change.

Each file in formats/ has one sample of each game: a table in mid-hand, and its finished round.
"""

import zlib
from pathlib import Path

import msgspec
import pytest

from tests.rules.bench import Bench
from upcard.store import formats

FOLDER = Path(__file__).with_name("formats")


def samples(kind, newest):
    return [
        pytest.param(number, line, index, id=f"format {number}, sample {index}")
        for number in range(1, newest + 1)
        for index, line in enumerate((FOLDER / f"{kind}-{number}.jsonl").read_bytes().splitlines())
    ]


@pytest.mark.parametrize(("number", "snapshot", "index"), samples("tables", formats.TABLE_FORMAT))
def test_a_stored_table_plays_on_to_the_stored_result(number, snapshot, index):
    bench = Bench("classic", players=0)
    bench.table = formats.unpack_table("BENCH2", number, snapshot)
    (finished,) = bench.leave(0).wait(30).finished
    stored = (FOLDER / f"rounds-{number}.jsonl").read_bytes().splitlines()[index]
    assert finished.view == formats.unpack_round(number, zlib.compress(stored))


@pytest.mark.parametrize(("number", "stored", "index"), samples("rounds", formats.ROUND_FORMAT))
def test_a_stored_round_opens_whole(number, stored, index):
    view = formats.unpack_round(number, zlib.compress(stored))
    reread = msgspec.json.decode(msgspec.json.encode(view))
    assert msgspec.json.decode(stored).items() <= reread.items()


def test_a_newer_round_is_refused_with_a_message():
    with pytest.raises(formats.Unreadable, match="newer Upcard"):
        formats.unpack_round(formats.ROUND_FORMAT + 1, b"")
