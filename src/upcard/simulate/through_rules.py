"""Plays seeded rounds through the real rules, always as the coach advises."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from math import sqrt
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from upcard.coach.choice import sampled
from upcard.coach.games.registry import coach_for
from upcard.rules.cards import SUITS, Card
from upcard.rules.game import Move, Players
from upcard.rules.games.registry import AnyGame, new_game
from upcard.rules.hand import Hand
from upcard.rules.shuffle import Shuffle
from upcard.simulate.confidence import interval
from upcard.table.seats import Seat
from upcard.table.table import Table
from upcard.table.viewing import view_of

BATCH = 1000
"""Rounds that share one stream of random numbers, whichever process plays them."""


class SeededShuffle(Shuffle, frozen=True, kw_only=True):
    """Deals from Python's generator, so that a seed gives the same result in every release."""

    random: Random

    def ordered(self, cards: Sequence[Card]) -> tuple[tuple[Card, ...], Self]:
        pile = list(cards)
        self.random.shuffle(pile)
        return tuple(pile), self

    def numbered_card(self, highest: int) -> tuple[Card, Self]:
        return f"{self.random.randint(1, highest)}{self.random.choice(SUITS)}", self


class Tally(Struct, frozen=True):
    """The first seat's gains, in units of its first bet."""

    rounds: int = 0
    gain: float = 0
    squares: float = 0

    def __add__(self, more: "Tally") -> "Tally":
        return Tally(self.rounds + more.rounds, self.gain + more.gain, self.squares + more.squares)

    @property
    def mean(self) -> float:
        return self.gain / self.rounds

    @property
    def standard_error(self) -> float:
        """The standard error of the mean, which needs two rounds or more."""
        variance = max(0, self.squares - self.gain * self.mean) / (self.rounds - 1)
        return sqrt(variance / self.rounds)

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.mean, self.standard_error)


def simulate(game: str, options: object, rounds: int, seed: int, jobs: int = 1) -> Iterator[Tally]:
    """Yields the running tally after each batch. It does not depend on the number of `jobs`."""
    play = partial(_batch, game, options, rounds, seed)
    starts = range(0, rounds, BATCH)
    if jobs == 1:
        yield from accumulate(map(play, starts))
        return
    # Ctrl-C is left to this process, which then ends the workers.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), partial(signal, SIGINT, SIG_IGN))
    try:
        yield from accumulate(pool.map(play, starts))
    finally:
        pool.shutdown(cancel_futures=True)


def _batch(name: str, options: object, rounds: int, seed: int, start: int) -> Tally:
    coach, random = coach_for(name, options), Random(f"{seed}/{start}")
    fresh = replace(new_game(name, options), next_shuffle=SeededShuffle(b"", (), random=random))
    players = Players.first(coach.PLAYERS)
    table = Table.new("SIM", fresh)
    for seat in players.ready:
        table = table.with_seat(seat, Seat())
    opening, bet = _opening(fresh, players)

    gains = []
    for _ in range(min(BATCH, rounds - start)):
        game = fresh.play(opening, players)
        while game.is_live:
            seat = game.turn or 0  # Nobody has the turn while insurance is offered.
            advice = coach.advise(view_of(replace(table, game=game), seat, now=0))
            play = sampled(advice.mix, random) if advice.mix else advice.best
            game = game.play(Move(seat, play), players)
        gains.append(sum(_gain(hand, bet) for hand in game.hands[0]))
    return Tally(len(gains), sum(gains), sum(gain * gain for gain in gains))


def _opening(game: AnyGame, players: Players) -> tuple[Move, int]:
    """Finds the move that starts a round, and the cents that it puts at stake."""
    if "deal" in game.actions(0, players):
        return Move(0, "deal"), game.view(0).stake or 0
    least = game.bet_range(0).least
    return Move(0, "bet", least), least


def _gain(hand: Hand, bet: int) -> float:
    if hand.net is None:
        return (hand.outcome == "win") - (hand.outcome == "lose")
    return hand.net / bet
