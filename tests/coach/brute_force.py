"""A slow second opinion that shares no code and no shortcut with the coach.

It deals as a real table does: the hole card first, and split hands one after another, each played
knowing every card so far. Cards are strings such as "A" and "10", and piles are sorted tuples.
"""

from collections import Counter
from functools import cache

from upcard.rules.cards import count_fixed, count_flexible


def pile(text):
    return tuple(sorted(text.split()))


def less(cards, card):
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def odds(cards):
    return [(card, count / len(cards)) for card, count in Counter(cards).items()]


class BruteForce:
    def __init__(self, upcard, fixed_aces=False, hit_soft_17=False, max_hands=2, doubles=True):
        self.upcard, self.fixed_aces, self.hit_soft_17 = upcard, fixed_aces, hit_soft_17
        self.max_hands, self.doubles = max_hands, doubles
        for name in "count", "draws", "dealer", "finish", "best":
            setattr(self, name, cache(getattr(self, name)))

    def values(self, hand, unseen, refill=()):
        """What hitting, standing, doubling and (for a pair) splitting are worth."""
        return self.plays((), tuple(hand.split()), (), (unseen, refill))

    def count(self, cards):
        counted = (count_fixed if self.fixed_aces else count_flexible)([c + "S" for c in cards])
        values = [card.value for card in counted]
        return sum(values), 11 in values

    def holes(self, unseen):
        return odds([card for card in unseen if self.count((self.upcard, card))[0] != 21])

    def draws(self, shoe):
        """Each card that a player can draw, with its chance and the shoe after it."""
        unseen, refill = shoe
        if len(unseen) == 1:
            return [(card, p, (unseen, less(refill, card))) for card, p in odds(refill)]
        chances = Counter()
        for hole, p in self.holes(unseen):
            for card, q in odds(less(unseen, hole)):
                chances[card] += p * q
        return [(card, p, (less(unseen, card), refill)) for card, p in chances.items()]

    def dealer(self, cards, left, refill):
        total, soft = self.count(cards)
        if total > 17 or (total == 17 and not (soft and self.hit_soft_17)):
            return {total: 1}
        if not left:
            left, refill = refill, ()
        assert left, "The test's shoe is too small."
        totals = Counter()
        for card, p in odds(left):
            for end, q in self.dealer((*cards, card), less(left, card), refill).items():
                totals[end] += p * q
        return totals

    def finish(self, done, shoe):
        """The gain of the finished hands, each a total and a bet."""
        unseen, refill = shoe
        return sum(
            p * q * bet * (-1 if total > 21 else 1 if end > 21 else (total > end) - (total < end))
            for hole, p in self.holes(unseen)
            for end, q in self.dealer((self.upcard, hole), less(unseen, hole), refill).items()
            for total, bet in done
        )

    def plays(self, done, hand, waiting, shoe):
        """`waiting` holds the first cards of the split hands still to come."""
        hands = len(done) + 1 + len(waiting)

        def after_a_card(then):
            return sum(p * then((*hand, card), rest) for card, p, rest in self.draws(shoe))

        values = {
            "stand": self.close(done, hand, 1, waiting, shoe),
            "hit": after_a_card(lambda cards, rest: self.best(done, cards, waiting, rest)),
        }
        if len(hand) == 2 and (hands == 1 or self.doubles):
            values["double"] = after_a_card(lambda c, rest: self.close(done, c, 2, waiting, rest))
        if len(hand) == 2 and hand[0] == hand[1] and hands < self.max_hands:
            values["split"] = self.best(done, hand[:1], (hand[1], *waiting), shoe)
        return values

    def best(self, done, hand, waiting, shoe):
        if len(hand) == 1:
            draws = self.draws(shoe)
            return sum(p * self.best(done, (*hand, c), waiting, rest) for c, p, rest in draws)
        is_split_ace = hand[0] == "A" and (done or waiting)
        if self.count(hand)[0] >= 21 or is_split_ace:
            return self.close(done, hand, 1, waiting, shoe)
        return max(self.plays(done, hand, waiting, shoe).values())

    def close(self, done, hand, bet, waiting, shoe):
        done = tuple(sorted((*done, (min(self.count(hand)[0], 22), bet))))
        return (
            self.best(done, waiting[:1], waiting[1:], shoe) if waiting else self.finish(done, shoe)
        )
