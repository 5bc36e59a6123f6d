"""Two bots at an Upcard table, moving when told to."""

import asyncio
import time
from collections.abc import Sequence
from typing import Self

from benchmarks.harness.bot import Bot, Refused, sit_down
from benchmarks.harness.link import PATIENCE_SECONDS


class Pair:
    def __init__(self, bots: list[Bot], cuts: bool) -> None:
        self.bots, self._cuts = bots, cuts

    @classmethod
    async def at(
        cls,
        url: str,
        game: str = "classic",
        tokens: Sequence[str | None] = (None, None),
        cuts: bool = False,
    ) -> Self:
        bots = [Bot(token) for token in tokens]
        await sit_down(bots, [url, url], game)
        return cls(bots, cuts)

    async def move(self) -> float:
        """Makes one move, and returns the seconds until the other player saw it."""
        if self._cuts:  # Both at once, as two pages do on seeing the same commitment.
            await asyncio.gather(*(bot.cut() for bot in self.bots))
        give_up_at = time.perf_counter() + PATIENCE_SECONDS
        while (sent_at := time.perf_counter()) < give_up_at:
            mover, other = self.bots if self.bots[0].move else self.bots[::-1]
            if (move := mover.move) and (version := await _version_after(mover, move)):
                await other.sees(version)
                return other.link.heard_at - sent_at
            await asyncio.sleep(0.001)  # The table's clock moved first, and its views are coming.
        raise TimeoutError(f"Nobody can move: {self.bots[0].view}")

    async def close(self) -> None:
        for bot in self.bots:
            await bot.link.close()


async def _version_after(mover: Bot, move: dict[str, object]) -> int | None:
    try:
        return int((await mover.ask("act", **move))["view"]["version"])
    except Refused as refusal:
        if refusal.code != "stale":
            raise
        return None
