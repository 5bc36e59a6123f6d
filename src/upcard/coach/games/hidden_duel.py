"""The coach for a Duel with hidden hits, which knows only the two opening totals and its own."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby, product

from msgspec.structs import asdict, replace

from upcard.coach import reading
from upcard.coach.answers import Advice, Chart, ChartRow, ChartSection
from upcard.coach.choice import best_of, rounded
from upcard.coach.games.duel import TOTALS, DuelCoach, bust_chance, mean_over_deals, open_edge
from upcard.coach.solver.equilibrium import Decision, Side, solve
from upcard.coach.wording import gains, percent
from upcard.rules.events import Action
from upcard.rules.games.duel import FIRST, SECOND, Duel, DuelOptions
from upcard.table.view import View

NOTE = (
    "Both players use the same chart. Find your total and your opponent's opening total, which is "
    "that of their first two cards. On some totals your own opening matters too. A number is the "
    "percentage of the time to hit, choosing at random: either play is right there, but always "
    "making the same one would let your opponent gain by it."
)
RIVAL_HEADING = "Opponent's opening total"

HitChances = tuple[float, ...]
"""A row of the chart: the chance of hitting against each of the rival's openings."""


class HiddenDuelCoach(DuelCoach):
    def advise(self, view: View) -> Advice:
        if _rival_has_left(view):
            advice = super().advise(view)
            return replace(advice, mix=_mix(float(advice.best == "hit")))
        seat, opening, rival_opening = _openings(view)
        side, total = equilibrium(seat, opening, rival_opening), reading.own_hand(view).total
        decision = side.decisions[total]
        mix = _mix(decision.hit_chance)
        return Advice(
            best=best_of(mix),
            values={"hit": rounded(decision.hit), "stand": rounded(decision.stand)},
            why=_why(decision, total, rival_opening),
            bust=bust_chance(total),
            rival_bust=rounded(side.rival_bust),
            mix=mix,
        )

    def chart(self) -> Chart:
        return Chart(
            game=Duel.NAME,
            options=asdict(self.options),
            sections=_sections(),
            player_ev=rounded(mean_over_deals(_first_players_gain)),
            summary=(
                "With hidden hits the Duel is exactly fair: with best play, neither player gains. "
                f"With open hits it costs Player 1 {percent(-open_edge())} of the stake a round."
            ),
            note=NOTE,
        )

    def hidden_turn(self, view: View) -> Mapping[int, float]:
        if reading.own_number(view) != FIRST:
            return {}
        higher = range(reading.own_hand(view).total + 1, TOTALS.stop)
        if _rival_has_left(view):
            return {total: float(self.best_on(total, view) == "hit") for total in higher}
        decisions = equilibrium(*_openings(view)).decisions
        return {total: decisions[total].hit_chance for total in higher}

    def prepare(self) -> None:
        for question in product((FIRST, SECOND), TOTALS, TOTALS):
            equilibrium(*question)


def duel_coach(options: DuelOptions) -> DuelCoach:
    """Picks the coach for a Duel's options."""
    return HiddenDuelCoach(options) if options.hide_hits else DuelCoach(options)


@lru_cache(maxsize=2 * len(TOTALS) ** 2)
def equilibrium(seat: int, opening: int, rival_opening: int) -> Side:
    """Solves a pair of openings, and keeps the answer for each seat apart.

    The answer is the same in either seat. But if Player 1's hints could fill or evict an entry of
    Player 2's, the speed of Player 2's hint would say something about Player 1's turn.
    """
    return solve(opening, rival_opening)


def _openings(view: View) -> tuple[int, int, int]:
    """Reads the seat's number, its opening total and its rival's."""
    hands = reading.own_hand(view), reading.rival_hand(view)
    own, rival = (sum(card.value for card in hand.cards[:2]) for hand in hands)
    return reading.own_number(view), own, rival


def _rival_has_left(view: View) -> bool:
    """Whether Player 2 left before their turn, so that Player 1 knows the total to beat."""
    return reading.own_number(view) == FIRST and reading.rival_hand(view).status != "playing"


def _mix(hit_chance: float) -> dict[Action, float]:
    return {"hit": rounded(hit_chance), "stand": rounded(1 - hit_chance)}


def _why(decision: Decision, total: int, rival_opening: int) -> str:
    against = f"Against best play from an opening {rival_opening}"
    if 0 < decision.hit_chance < 1:
        return (
            f"{against}, hitting and staying on {total} are equally good, so hit "
            f"{percent(decision.hit_chance)} of the time, at random, to stay unpredictable."
        )
    return (
        f"{against}, staying on {total} {gains(decision.stand)} on average and hitting "
        f"{gains(decision.hit)}, so {'hit' if decision.hit_chance else 'stay'}."
    )


def _first_players_gain(first: int, second: int) -> float:
    decision = equilibrium(FIRST, first, second).decisions[first]
    return max(decision.hit, decision.stand)


def _sections() -> tuple[ChartSection, ...]:
    """Gives each total on which a player's own opening matters a section, and the rest one."""
    plain: dict[int, HitChances] = {}
    by_opening = []
    for total in TOTALS:
        rows = {opening: _hit_chances(opening, total) for opening in TOTALS if opening <= total}
        if len(set(rows.values())) == 1:
            plain[total] = rows[total]
        else:
            by_opening.append(_section(f"On {total}, by your opening", "Opening", "From", rows))
    return _section("Whatever your opening", "Your total", "On", plain), *by_opening


def _hit_chances(opening: int, total: int) -> HitChances:
    return tuple(equilibrium(FIRST, opening, rival).decisions[total].hit_chance for rival in TOTALS)


def _section(title: str, heading: str, prefix: str, rows: Mapping[int, HitChances]) -> ChartSection:
    """Makes a section in which each run of consecutive totals that play alike is one row."""
    merged = []
    runs = groupby(enumerate(rows), key=lambda pair: (pair[1] - pair[0], rows[pair[1]]))
    for (_, chances), run in runs:
        low, *rest = (total for _, total in run)
        merged.append(_row(f"{prefix} {low}-{rest[-1]}" if rest else f"{prefix} {low}", chances))
    return ChartSection(title, heading, RIVAL_HEADING, tuple(map(str, TOTALS)), tuple(merged))


def _row(label: str, chances: HitChances) -> ChartRow:
    mixed = tuple(rounded(chance) if 0 < chance < 1 else None for chance in chances)
    plays = tuple(best_of(_mix(chance)) for chance in chances)
    return ChartRow(label, plays, mixed if any(mixed) else ())
