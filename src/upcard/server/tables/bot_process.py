"""What runs in the bots' own process."""

from concurrent.futures import Future, ThreadPoolExecutor
from secrets import randbits

import msgspec

from upcard.coach import bots
from upcard.coach.games.against_dealer import STRATEGIES_KEPT
from upcard.coach.reading import own_seat
from upcard.table.view import View

_decode = msgspec.json.Decoder(list[View]).decode
_chart_thread = ThreadPoolExecutor(1)
_charts: dict[object, "Future[None]"] = {}
"""They go by game and options."""


def plans_for(encoded_views: bytes) -> list[bots.Plan | None]:
    """Chooses a move from each bot's own view, or gives None while its chart is being worked out.

    A chart is slow, so it is left to a thread, and the bots at other tables play on.
    """
    return [_plan_for(view) for view in _decode(encoded_views)]


def _plan_for(view: View) -> bots.Plan | None:
    level = own_seat(view).bot
    assert isinstance(level, str)
    if level == "expert" and not _has_chart(view) and view.phase == "playing":
        return None
    return bots.choose(view, level, randbits(128))


def _has_chart(view: View) -> bool:
    """Whether the view's chart is ready. If not it is begun, unless another is in hand.

    None is queued, so that someone with many tables cannot get ahead of the next to ask.
    """
    key = view.game, *view.options.items()
    if key not in _charts and all(chart.done() for chart in _charts.values()):
        if len(_charts) >= STRATEGIES_KEPT:  # Any more, and the coach might have forgotten it.
            _charts.clear()
        _charts[key] = _chart_thread.submit(bots.prepare, view.game, view.options)
    return key in _charts and _charts[key].done()
