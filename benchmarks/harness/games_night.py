"""One person and six bots at a Casino table, playing match after match."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Self

from benchmarks.harness.audit.ledger import PLAYS
from benchmarks.harness.audit.witness import Witness, wind_up
from benchmarks.harness.bot import STANDS_ON, Refused, sit_down
from benchmarks.harness.link import Json

BOTS = 6
STARTING_CHIPS = 100_000
RETRY_SECONDS = 0.25


class GamesNight:
    """It reconnects through any fault, and keeps an account of the bots' moves and the chips."""

    def __init__(self, urls: list[str], rounds: int) -> None:
        self.host = Witness(None, self._note)
        self.counts: Counter[str] = Counter()
        self.faults: list[str] = []
        self.is_over = False
        self._urls, self._rounds, self._code = urls, rounds, ""
        self._results: dict[int, Json] = {}
        self._plays: dict[int, int] = {}

    @classmethod
    async def at(cls, urls: list[str], rounds: int) -> Self:
        night = cls(urls, rounds)
        night._code = await sit_down([night.host], urls[:1], "casino")
        for number in range(BOTS):
            await night.host.ask("add_bot", level=("expert", "novice")[number % 2])
        await night.host.ask("start", rounds=rounds)
        return night

    async def play(self, thinking: float = 0) -> None:
        """Plays until `is_over` is set, and then to the end of the match.

        The person takes `thinking` seconds over each move.
        """
        while not (self.is_over and self.host.view["match"]["finished"]):
            try:
                await self._step(thinking)
            except (ConnectionError, TimeoutError):
                await self._rejoin()
            except Refused as refusal:
                if refusal.code not in ("stale", "illegal", "unavailable"):
                    raise
                await asyncio.sleep(RETRY_SECONDS)
        await wind_up([self.host])

    async def close(self) -> None:
        await self.host.link.close()

    async def _step(self, thinking: float) -> None:
        await self.host.mingle()
        host, version = self.host, self.host.view["version"]
        if host.view["match"]["finished"]:
            await host.ask("start", rounds=self._rounds)
        elif move := host.move:
            await asyncio.sleep(thinking)
            await host.ask("act", **move)
        else:
            await host.sees(version + 1)

    async def _rejoin(self) -> None:
        self.host.link.drop()
        await asyncio.sleep(RETRY_SECONDS)
        self._urls = [*self._urls[1:], self._urls[0]]
        with suppress(OSError, Refused):
            await self.host.connect(self._urls[0])
            await self.host.join(self._code)
            return
        self.host.link.drop()

    def _count_bots_plays(self, view: Json) -> None:
        plays = sum(event["kind"] in PLAYS and event.get("seat", 0) > 0 for event in view["log"])
        counted = self._plays.get(view["round"], 0)
        self.counts["bot moves"] += max(0, plays - counted)
        self._plays = {view["round"]: max(plays, counted)}

    def _note(self, view: Json) -> None:
        """Checks a round's result against the one before it: chips move only as its log says."""
        self._count_bots_plays(view)
        if view["phase"] != "settled" or view["round"] in self._results:
            return
        match, log = view["match"], view["log"]
        before = self._results.get(view["round"] - 1)
        self._results = {view["round"]: view}
        self.counts["matches"] += match["finished"]
        is_first = match["played"] == 1
        if not is_first and (before is None or before["match"]["played"] != match["played"] - 1):
            self.faults.append(f"{self._code} skipped or repeated a round before {view['round']}")
            return
        for number, seat in enumerate(view["seats"]):
            had = before["seats"][number]["chips"] if before and not is_first else STARTING_CHIPS
            own = [event for event in log if event.get("seat") == number]
            paid = sum(e.get("amount", 0) for e in own if e["kind"] in ("result", "insurance"))
            points = next(each["points"] for each in match["standings"] if each["seat"] == number)
            if not had + paid == seat["chips"] == points:
                self.faults.append(f"{self._code} miscounted seat {number} in {view['round']}")
            if seat["bot"] == "novice" and not _drew_to_17(own):
                self.faults.append(f"{self._code} misplayed seat {number} in {view['round']}")


def _drew_to_17(events: list[Json]) -> bool:
    """Whether a novice kept to its one rule, which it would not if a move of its were doubled."""
    total = 0
    for event in events:
        if event["kind"] == ("stand" if total < STANDS_ON else "hit"):
            return False
        total = event.get("total", total)
    return True
