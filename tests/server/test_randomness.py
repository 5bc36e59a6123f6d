from itertools import permutations
from random import SystemRandom

from upcard.server.randomness import Shuffler
from upcard.server.settings import Settings


def test_shuffles_use_the_operating_systems_randomness():
    assert isinstance(Settings("sqlite:///unused").random, SystemRandom)


def test_each_number_drawn_gives_a_different_order_so_all_are_equally_likely():
    numbers, orders = iter(range(120)), set()

    class Counting(Shuffler):
        def randrange(self, stop):
            assert stop == 120
            return next(numbers)

    for _ in range(120):
        cards = list("AKQJT")
        Counting().shuffle(cards)
        orders.add(tuple(cards))
    assert orders == set(permutations("AKQJT"))
