"""The coach against a brute force, on shoes small enough for one."""

from random import Random

import pytest

from tests.coach import tables
from tests.coach.brute_force import BruteForce, less, pile
from tests.support.bench import Bench
from upcard.coach.api import advise
from upcard.rules.cards import VALUE_NAMES

DECK = pile(" ".join(VALUE_NAMES * 4 + ("10",) * 12))


def deck_less(*texts):
    cards = DECK
    for card in " ".join(texts).split():
        cards = less(cards, card)
    return cards


def advised(hand, upcard, unseen, **options):
    bench = tables.casino(hand, upcard, **{"decks": 1, "surrender": False, **options})
    return advise(tables.with_unseen(bench.view(0), unseen)).values


@pytest.mark.parametrize("aces", ["fixed", "flexible"])
@pytest.mark.parametrize(
    ("own", "other", "upcard"), [("A 9", "4 4", "10"), ("10 6", "8 7", "A"), ("9 5", "A 2", "8")]
)
def test_classic_counts_the_other_seat(aces, own, other, upcard):
    bench = Bench("classic", f"{own} {other} {upcard} 7", players=2, aces=aces).play("0 deal")
    expected = BruteForce(upcard, aces == "fixed").values(own, deck_less(own, other, upcard))
    del expected["double"]
    assert advise(bench.view(0)).values == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("seed", range(24))
def test_shoes_down_to_the_hole_card(seed):
    """The smaller of these run out, and are refilled with the rest of the deck."""
    random = Random(seed)
    hand = random.choice(["10 2", "9 4", "A 7", "10 6", "8 3"])
    upcard, hit_soft_17 = random.choice(["A", "10", "9", "6"]), random.random() < 0.5
    unseen = " ".join(["7", *random.sample(deck_less(hand, upcard, "7"), seed // 2)])
    brute_force = BruteForce(upcard, hit_soft_17=hit_soft_17)
    expected = brute_force.values(hand, pile(unseen), deck_less(hand, upcard, unseen))
    assert advised(hand, upcard, unseen, hit_soft_17=hit_soft_17) == pytest.approx(
        expected, abs=1e-9
    )


@pytest.mark.parametrize("max_hands", [2, 3, 4])
@pytest.mark.parametrize("upcard", ["7", "10"])
def test_resplits_are_exact_when_no_hand_can_learn_from_another(max_hands, upcard):
    unseen = "8 8 8 8 8 9 9 9 9 10 10 10 10 10 10 10 10"
    expected = BruteForce(upcard, max_hands=max_hands).values("8 8", pile(unseen))
    assert advised("8 8", upcard, unseen, decks=2, max_hands=max_hands) == pytest.approx(
        expected, abs=1e-9
    )


def test_split_aces_get_one_card_and_no_blackjack():
    unseen = "A A 2 5 6 7 8 9 9 10 10 10 10 10"
    expected = BruteForce("10", max_hands=4).values("A A", pile(unseen))
    assert advised("A A", "10", unseen)["split"] == pytest.approx(expected["split"], abs=1e-9)


@pytest.mark.parametrize("doubles", [True, False])
@pytest.mark.parametrize(("pair", "upcard"), [("9 9", "A"), ("8 8", "10"), ("7 7", "6")])
def test_a_split_is_worth_at_most_a_little_less_than_with_perfect_play(pair, upcard, doubles):
    unseen = "A 3 3 7 7 8 8 9 9 10 10 10 10 10 10 10 10 10"
    perfect = BruteForce(upcard, max_hands=3, doubles=doubles).values(pair, pile(unseen))["split"]
    ours = advised(pair, upcard, unseen, max_hands=3, double_after_split=doubles)["split"]
    assert perfect - 0.0025 < ours <= perfect + 1e-9


def test_chances_of_busting_allow_for_the_dealers_check():
    view = tables.with_unseen(tables.casino("10 6", "10", decks=1).view(0), "A A 6 10")
    # The hole card is no Ace, so of the three cards that can come next, two are.
    assert advise(view).bust == pytest.approx(1 / 3)
    view = tables.with_unseen(tables.casino("10 6", "10", decks=1).view(0), "A 6 10 10 10 10")
    # The dealer busts only with the 6 in the hole, and then a ten rather than the Ace.
    assert advise(view).rival_bust == pytest.approx(1 / 5 * 4 / 5)
