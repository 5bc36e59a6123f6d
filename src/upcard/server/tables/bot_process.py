"""What runs in the bots' own process."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from secrets import randbits

import msgspec

from upcard.coach import bots
from upcard.coach.games.against_dealer import STRATEGIES_KEPT
from upcard.coach.reading import own_seat
from upcard.rules.options import Value
from upcard.table.view import View

_decode = msgspec.json.Decoder(list[View]).decode
_chart_thread = ThreadPoolExecutor(1)


def plans_for(encoded_views: bytes) -> list[bots.Plan | None]:
    """Chooses a move from each bot's own view, or gives None while its chart is being worked out.

    A chart is slow, so it is left to a thread, and the bots at other tables play on.
    """
    return [_plan_for(view) for view in _decode(encoded_views)]


def _plan_for(view: View) -> bots.Plan | None:
    level = own_seat(view).bot
    assert isinstance(level, str)
    if level == "expert":
        chart = _chart(view.game, tuple(view.options.items()))
        if view.phase == "playing" and not chart.done():
            return None
    return bots.choose(view, level, randbits(128))


@lru_cache(maxsize=STRATEGIES_KEPT)  # Any more would be called done after the coach forgot them.
def _chart(game: str, options: tuple[tuple[str, Value], ...]) -> "Future[None]":
    return _chart_thread.submit(bots.prepare, game, dict(options))
