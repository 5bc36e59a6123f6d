"""Runs the coach in other processes, so that its arithmetic never holds up a move."""

import asyncio
from collections import OrderedDict

from msgspec import to_builtins
from msgspec.structs import asdict

from upcard.coach import api
from upcard.coach.answers import Chart, Mark
from upcard.common.refusals import Unavailable
from upcard.rules.games.registry import AnyGame
from upcard.server.worker import Worker
from upcard.table.view import View

HINTS_WAITING = 128
SLOW_JOBS_WAITING = 16
CHARTS_KEPT = 32


class Advisor:
    def __init__(self) -> None:
        self.hints = Worker(HINTS_WAITING)
        self.slow_jobs = Worker(SLOW_JOBS_WAITING)
        """Charts and reviews take longer than hints, so they queue apart."""
        self._charts: OrderedDict[tuple[str, object], asyncio.Task[Chart]] = OrderedDict()

    async def advise(self, view: View) -> dict[str, object]:
        api.check_advisable(view)
        answer: dict[str, object] = to_builtins(await self.hints.run(api.advise, view))
        return answer

    async def review(self, view: View) -> tuple[Mark, ...]:
        return await self.slow_jobs.run(api.review, view)

    async def chart(self, game: AnyGame) -> Chart:
        """Everyone who asks for the same chart shares one computation."""
        key = game.NAME, game.options
        if key not in self._charts:
            work = self.slow_jobs.run(api.chart, game.NAME, asdict(game.options))
            self._charts[key] = asyncio.create_task(work)
        self._charts.move_to_end(key)
        task = self._charts[key]
        if len(self._charts) > CHARTS_KEPT:
            self._charts.popitem(last=False)
        try:
            return await asyncio.shield(task)
        except Unavailable:
            self._charts.pop(key, None)
            raise

    def close(self) -> None:
        self.hints.close()
        self.slow_jobs.close()
