"""Tables brought to the point of a decision."""

from msgspec.structs import replace

from tests.support.bench import Bench
from upcard.rules.cards import VALUE_NAMES
from upcard.rules.game import put
from upcard.rules.typed_cards import read_cards


def classic(hand, upcard, **options):
    first, second, *hits = hand.split()
    bench = Bench("classic", " ".join([first, second, upcard, "7", *hits]), **options)
    return bench.play("0 deal" + ", 0 hit" * len(hits))


def casino(hand, upcard, then="", chips=None, **options):
    """One seat that bet $5 and holds `hand`, with `then` to come and `chips` cents beside it."""
    first, second, *hits = hand.split()
    hole = "7" if options.get("hole_card", True) else ""
    bench = Bench("casino", " ".join([first, upcard, second, hole, *hits, then]), **options)
    if chips is not None:
        game = bench.table.game
        bench.table = replace(
            bench.table, game=replace(game, chips=put(game.chips, 0, chips + 500))
        )
    bench.play("0 bet 500")
    if "decline" in bench.actions(0):
        bench.play("0 decline")
    for _ in hits:
        bench.play("0 hit")
    return bench


def duel(first, second, then="", **options):
    """A round just dealt with these opening totals, and `then` to come."""
    cards = [half for total in (first, second) for half in (total // 2, total - total // 2)]
    stack = " ".join([*map(str, cards), then])
    return Bench("duel", stack, players=2, **options).play("0 deal")


def with_unseen(view, unseen):
    """A Casino view in which every other card of the shoe has been seen."""
    ranks = [card[:-1] for card in read_cards(unseen, VALUE_NAMES)] if unseen else []
    decks = view.options["decks"]
    seen = {name: decks * (16 if name == "10" else 4) - ranks.count(name) for name in VALUE_NAMES}
    return replace(view, seen=seen)
