"""The fast simulator: Casino, dealt to the cut card by a compiled kernel.

Importing this module does not import numba, and simulating does.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import asdict

from upcard.coach.counts import HI_LO, read_system
from upcard.coach.games.casino import CasinoCoach
from upcard.coach.indices import CountedStrategy, indices_for
from upcard.rules.games.casino import Casino
from upcard.rules.options import Value
from upcard.simulate.confidence import CONFIDENCE, interval
from upcard.simulate.extra import importing_extra
from upcard.simulate.plan import FLAT, MOST_JOBS, MOST_ROUNDS, Plan, Play, check_whole
from upcard.simulate.results import Simulation


def simulate(
    options: Mapping[str, Value],
    *,
    rounds: int,
    seed: int,
    play: Play = "chart",
    ramp: Sequence[float] = FLAT,
    bankroll: float | None = None,
    others: int = 0,
    tags: str | Sequence[int] = HI_LO,
    jobs: int = 1,
) -> Simulation:
    """Plays the rounds at a Casino table. `Plan` says what the arguments mean.

    Raises `Invalid` for a bad argument, and `Unavailable` if the extra `sim` is not installed.
    """
    plan = Plan(play, tuple(ramp), bankroll, others, read_system(tags))
    return deque(simulating(options, plan, rounds, seed, jobs), maxlen=1)[0]


def simulating(
    options: Mapping[str, Value], plan: Plan, rounds: int, seed: int, jobs: int = 1
) -> Iterator[Simulation]:
    """Checks the arguments now, then yields the result so far after each batch.

    The results do not depend on the number of `jobs`.
    """
    game = Casino.new(dict(options))
    check_whole("rounds", rounds, 2, MOST_ROUNDS)
    check_whole("jobs", jobs, 1, MOST_JOBS)
    with importing_extra():
        from upcard.simulate.compiled.batches import play_batches
        from upcard.simulate.compiled.tables import table_for
        from upcard.simulate.compiled.totals import Totals

    def results() -> Iterator[Simulation]:
        chart, totals = CasinoCoach(game.options).strategy, Totals(plan)
        indices = indices_for(game.options, plan.tags) if plan.play == "indices" else ()
        table = table_for(game, plan, CountedStrategy(chart, indices))
        for batch in play_batches(table, rounds, seed, jobs):
            totals.add(batch)
            yield Simulation(
                game=game.NAME,
                options=asdict(game.options),
                **asdict(plan),
                hands=totals.rounds,
                seed=seed,
                mean=totals.mean,
                standard_error=totals.standard_error,
                confidence=CONFIDENCE,
                interval=interval(totals.mean, totals.standard_error),
                player_ev=chart.player_ev,
                sd=totals.sd,
                average_bet=totals.average_bet,
                risk_of_ruin=totals.risk_of_ruin,
                n0=totals.n0,
                by_true_count=totals.by_true_count(),
            )

    return results()
