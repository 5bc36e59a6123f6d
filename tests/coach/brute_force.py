"""A slow second opinion that shares no code and no shortcut with the coach.

It deals as a real table does: the hole card first, and split hands one after another, each played
knowing every card so far. Cards are strings such as "A" and "10", and piles are sorted tuples.
"""

from collections import Counter
from functools import cache, reduce

from upcard.rules.cards import count_fixed, count_flexible

BLACKJACK = 21.5
"""The dealer's total, so that it beats 21."""


def pile(text):
    return tuple(sorted(text.split()))


def less(cards, card):
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def odds(cards):
    return [(card, count / len(cards)) for card, count in Counter(cards).items()]


class BruteForce:
    def __init__(
        self, upcard, fixed_aces=False, hit_soft_17=False, max_hands=2, doubles=True,
        double_on="any", resplit_aces=False, hit_split_aces=False, hole_card=True, surrender=False,
    ):  # fmt: skip
        self.upcard, self.fixed_aces, self.hit_soft_17 = upcard, fixed_aces, hit_soft_17
        self.max_hands, self.doubles = max_hands, doubles
        self.resplit_aces, self.hit_split_aces = resplit_aces, hit_split_aces
        self.hole_card, self.surrender = hole_card, surrender
        self.lowest_double = None if double_on == "any" else int(double_on.split("-")[0])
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
        if not self.hole_card:
            left, refill = (unseen, refill) if unseen else (refill, ())
            return [(card, p, (less(left, card), refill)) for card, p in odds(left)]
        if len(unseen) == 1:
            return [(card, p, (unseen, less(refill, card))) for card, p in odds(refill)]
        chances = Counter()
        for hole, p in self.holes(unseen):
            for card, q in odds(less(unseen, hole)):
                chances[card] += p * q
        return [(card, p, (less(unseen, card), refill)) for card, p in chances.items()]

    def dealer(self, cards, left, refill):
        total, soft = self.count(cards)
        if (total, len(cards)) == (21, 2):
            return {BLACKJACK: 1}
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

    def endings(self, shoe):
        unseen, refill = shoe
        if not self.hole_card:
            return list(self.dealer((self.upcard,), unseen, refill).items())
        return [
            (end, p * q)
            for hole, p in self.holes(unseen)
            for end, q in self.dealer((self.upcard, hole), less(unseen, hole), refill).items()
        ]

    def finish(self, done, shoe):
        """The gain of the finished hands, each a total and a bet."""
        return sum(
            p * bet * (-1 if total > 21 else 1 if end >= 22 else (total > end) - (total < end))
            for end, p in self.endings(shoe)
            for total, bet in done
        )

    def plays(self, done, hand, waiting, shoe):
        """`waiting` holds the first cards of the split hands still to come."""
        hands = len(done) + 1 + len(waiting)

        def after_a_card(then):
            return sum(p * then((*hand, card), rest) for card, p, rest in self.draws(shoe))

        is_split_ace = hand[0] == "A" and hands > 1
        values = {"stand": self.close(done, hand, 1, waiting, shoe)}
        if self.hit_split_aces or not is_split_ace:
            values["hit"] = after_a_card(lambda cards, rest: self.best(done, cards, waiting, rest))
        if len(hand) > 2:
            return values
        fits = not self.lowest_double or self.lowest_double <= self.count(hand)[0] <= 11
        if fits and (hands == 1 or (self.doubles and not is_split_ace)):
            values["double"] = after_a_card(lambda c, rest: self.close(done, c, 2, waiting, rest))
        if (
            hand[0] == hand[1]
            and hands < self.max_hands
            and (self.resplit_aces or not is_split_ace)
        ):
            values["split"] = self.split(done, hand[0], waiting, shoe)
        if self.surrender and hands == 1:
            losses = ((1 if end == BLACKJACK else 0.5) * p for end, p in self.endings(shoe))
            values["surrender"] = -sum(losses)
        return values

    def split(self, done, card, waiting, shoe):
        return self.best(done, (card,), (card, *waiting), shoe)

    def best(self, done, hand, waiting, shoe):
        if len(hand) == 1:
            draws = self.draws(shoe)
            return sum(p * self.best(done, (*hand, c), waiting, rest) for c, p, rest in draws)
        if self.count(hand)[0] >= 21:
            return self.close(done, hand, 1, waiting, shoe)
        return max(self.plays(done, hand, waiting, shoe).values())

    def close(self, done, hand, bet, waiting, shoe):
        done = tuple(sorted((*done, (min(self.count(hand)[0], 22), bet))))
        return (
            self.best(done, waiting[:1], waiting[1:], shoe) if waiting else self.finish(done, shoe)
        )


class PlannedSplits(BruteForce):
    """Deals split hands in turn too, but plays each as if it had not seen the others' cards."""

    def split(self, done, card, waiting, shoe):
        no_stakes = ((0, 0),) * self.max_hands  # They make a hand a split one, with no room left.

        @cache
        def planned(hand):
            unseen = reduce(less, hand[1:], shoe[0])
            values = self.plays(no_stakes, hand, (), (unseen, ()))
            return max(values, key=values.get)

        @cache
        def play(done, hand, bet, waiting, resplits, shoe):
            total = self.count(hand)[0]
            if hand == (card, card) and resplits and bet == 1:
                return play(done, (card,), 1, waiting + 1, resplits - 1, shoe)
            move = "hit" if len(hand) == 1 else "stand" if total >= 21 or bet > 1 else planned(hand)
            if move != "stand":
                bet *= 2 if move == "double" else 1
                return sum(
                    p * play(done, (*hand, drawn), bet, waiting, resplits, rest)
                    for drawn, p, rest in self.draws(shoe)
                )
            done = tuple(sorted((*done, (min(total, 22), bet))))
            if waiting:
                return play(done, (card,), 1, waiting - 1, resplits, shoe)
            return self.finish(done, shoe)

        limits = range(self.max_hands - 1 if self.resplit_aces or card != "A" else 1)
        return max(play((), (card,), 1, 1, resplits, shoe) for resplits in limits)


def edge(shoe, blackjack_pays=1.5, **rules):
    """The gain of a whole round dealt from the shoe, with `PlannedSplits`."""
    gain = 0
    for upcard, p in odds(shoe):
        table, rest = PlannedSplits(upcard, **rules), less(shoe, upcard)
        for first, q in odds(rest):
            for second, r in odds(less(rest, first)):
                unseen = less(less(rest, first), second)
                beaten = sum(s for card, s in odds(unseen) if {card, upcard} == {"A", "10"})
                if {first, second} == {"A", "10"}:
                    value = blackjack_pays * (1 - beaten)
                else:
                    value = table.best((), tuple(sorted((first, second))), (), (unseen, ()))
                    value = (1 - beaten) * value - beaten if table.hole_card else value
                gain += p * q * r * value
    return gain
