"""The coach for the open Duel. There is no deck, so two totals say everything."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import asdict

from upcard.coach import reading
from upcard.coach.answers import Advice, Chart, ChartRow, ChartSection
from upcard.coach.choice import best_of, rounded
from upcard.coach.games.interface import Coach
from upcard.coach.wording import edge, percent
from upcard.rules.cards import LIMIT
from upcard.rules.events import Action
from upcard.rules.games.duel import HIGHEST_CARD, Duel, DuelOptions, has_busted
from upcard.table.view import View

CARDS = range(1, HIGHEST_CARD + 1)
TOTALS = range(2, LIMIT + 1)
BUST = LIMIT + 1
NOTE = (
    "Find your total and your opponent's. Player 1's plays, and the edge, assume that Player 2 "
    "answers with best play. Where both plays are equally good, the chart stays."
)


class Rival(NamedTuple):
    total: int
    """`BUST` for any total over 21."""
    finished: bool


class DuelCoach(Coach[DuelOptions]):
    PLAYERS = 2

    def advise(self, view: View) -> Advice:
        total, rival = reading.own_hand(view).total, _rival(view)
        values = {play: rounded(value) for play, value in _values(total, rival).items()}
        best, bust = best_of(values), bust_chance(total)
        rival_bust = None if rival.finished else _busts(rival.total, Rival(total, finished=True))
        return Advice(best, values, _why(best, total, rival, bust), bust, rival_bust)

    def chart_mix(self, view: View) -> Mapping[Action, float]:
        advice = self.advise(view)
        return advice.mix or {advice.best: 1}

    def best_on(self, total: int, view: View) -> Action:
        """Picks the best play on any total, against the opponent's hand as the view shows it."""
        return best_of(_values(total, _rival(view)))

    def chart(self) -> Chart:
        player_ev = open_edge()
        waiting = [Rival(total, finished=False) for total in TOTALS]
        finished = [Rival(total, finished=True) for total in (*TOTALS, BUST)]
        return Chart(
            game=Duel.NAME,
            options=asdict(self.options),
            sections=(
                _section("Player 1", "Player 2's starting total", waiting),
                _section("Player 2", "Player 1's final total", finished),
            ),
            player_ev=player_ev,
            summary=edge("Player 1", player_ev) + ", to Player 2.",
            note=NOTE,
        )


def bust_chance(total: int) -> float:
    return sum(has_busted(total + card) for card in CARDS) / len(CARDS)


def mean_over_deals(gain: Callable[[int, int], float]) -> float:
    """Averages a gain over Player 1's and Player 2's opening totals."""
    # Of two opening 11s, the second counts 1.
    dealt = Counter(a + (1 if has_busted(a + b) else b) for a, b in product(CARDS, CARDS))
    deals = list(product(dealt, dealt))
    return fmean(
        [gain(first, second) for first, second in deals],
        weights=[dealt[first] * dealt[second] for first, second in deals],
    )


def open_edge() -> float:
    """Computes Player 1's gain a round, when both play best and every card is face up."""
    return mean_over_deals(lambda first, second: _best_value(first, Rival(second, finished=False)))


def _rival(view: View) -> Rival:
    hand = reading.rival_hand(view)
    return Rival(min(hand.total, BUST), hand.status != "playing")


@lru_cache(maxsize=1024)
def _values(total: int, rival: Rival) -> Mapping[Action, float]:
    hit = fmean(_best_value(min(total + card, BUST), rival) for card in CARDS)
    return {"hit": hit, "stand": _staying(total, rival)}


def _best_value(total: int, rival: Rival) -> float:
    return _staying(total, rival) if total == BUST else max(_values(total, rival).values())


def _staying(total: int, rival: Rival) -> float:
    if not rival.finished:
        return -_best_value(rival.total, Rival(total, finished=True))
    own, other = (0 if points == BUST else points for points in (total, rival.total))
    return (own > other) - (own < other)


@lru_cache(maxsize=1024)
def _busts(total: int, rival: Rival) -> float:
    """The chance that a best-playing hand ends up bust."""
    if total == BUST:
        return 1.0
    if best_of(_values(total, rival)) == "stand":
        return 0.0
    return fmean(_busts(min(total + card, BUST), rival) for card in CARDS)


def _why(best: Action, total: int, rival: Rival, bust: float) -> str:
    risk = f"a card busts you {percent(bust)} of the time" if bust else "no card can bust you"
    if rival.total == BUST:
        return "Your opponent has bust, so you win if you stay."
    if rival.finished and total > rival.total:
        return f"Your {total} already beats your opponent's {rival.total}, so stay and win."
    if total < rival.total:
        return f"If you stay on {total} you lose to your opponent's {rival.total}, so take a card."
    if rival.finished:
        verdict = "take the push" if best == "stand" else "play for the win"
        return f"You push if you stay on {total}, and {risk}, so {verdict}."
    rival_bust = _busts(rival.total, Rival(total, finished=True))
    if best == "hit":
        beaten = percent(rounded(rival_bust - _staying(total, rival)))
        return f"If you stay on {total} you are beaten {beaten} of the time, while {risk}, so hit."
    if not rival_bust:
        return f"Your opponent will settle for a push if you stay on {total}, and {risk}."
    return (
        f"If you stay on {total} your opponent busts {percent(rival_bust)} of the time "
        f"chasing it, while {risk}."
    )


def _section(title: str, column_heading: str, rivals: list[Rival]) -> ChartSection:
    columns = tuple("Bust" if rival.total == BUST else str(rival.total) for rival in rivals)
    rows = tuple(
        ChartRow(str(total), tuple(best_of(_values(total, rival)) for rival in rivals))
        for total in TOTALS
    )
    return ChartSection(title, "Your total", column_heading, columns, rows)
