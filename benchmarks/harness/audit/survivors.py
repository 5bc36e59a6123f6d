"""Two bots that keep a table going while its servers die, and note every broken promise."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from benchmarks.harness.audit.ledger import Ledger
from benchmarks.harness.audit.witness import Witness, wind_up
from benchmarks.harness.bot import Bot, Refused, sit_down
from benchmarks.harness.link import Json

RETRY_SECONDS = 0.25


@dataclass
class Trial:
    """What all the tables share."""

    urls: list[str]
    down: set[str] = field(default_factory=set)
    is_over: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    faults: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


class Survivors:
    def __init__(self, trial: Trial, game: str, tokens: list[str]) -> None:
        self.game, self.code, self.ledger = game, "", Ledger()
        self.bots = [Witness(token, self.ledger.note_view) for token in tokens]
        self._trial = trial
        self._homes: dict[Bot, str] = dict(
            zip(self.bots, (trial.urls[0], trial.urls[-1]), strict=True)
        )
        self._last_acknowledged: dict[Bot, Json] = {}

    async def sit_down(self) -> None:
        self.code = await sit_down([*self.bots], list(self._homes.values()), self.game)

    async def play(self) -> None:
        """Plays until the trial is over, and then to the end of a round."""
        while True:
            if self._trial.down:
                await asyncio.sleep(1)  # Leaves the restarting node some of the processor.
            await asyncio.gather(*map(self._mingle, self.bots))
            view = await self._agreed_view()
            moves = [(bot, move) for bot in self.bots if (move := bot.move)]
            if view["phase"] == "settled" and view["deadline"] is None:
                is_broke = any(move["action"] == "rebuy" for _, move in moves)
                if self._trial.is_over:
                    return await wind_up(self.bots)
                if is_broke:  # A rebuy would spoil the ledger's sums.
                    await asyncio.sleep(1)
                    continue
                self._go_home()
            if moves:
                await self._make(*moves[view["round"] % len(moves)])
            else:
                await asyncio.sleep(RETRY_SECONDS)

    async def _mingle(self, bot: Witness) -> None:
        try:
            await bot.mingle()
        except ConnectionError:
            bot.link.drop()
        except Refused as refusal:
            if refusal.code != "unavailable":
                raise

    async def _agreed_view(self) -> Json:
        """Waits until both bots are seated and see the same version of the table."""
        while True:
            await self._reseat()
            versions = {bot.view["version"] for bot in self.bots}
            if len(versions) == 1:
                return self.bots[0].view
            behind = min(self.bots, key=lambda bot: bot.view["version"])
            try:
                await behind.sees(max(versions))
            except ConnectionError:
                behind.link.drop()

    async def _make(self, bot: Bot, move: Json) -> None:
        view, counts, is_resent = bot.view, self._trial.counts, False
        await self._reseat()
        while (answer := await self._send(bot, move)) is None:
            is_resent = True
            await self._reseat()
        counts["resent"] += is_resent
        if answer == "ok":
            counts["acknowledged"] += 1
            counts["across nodes"] += len({bot.url for bot in self.bots}) > 1
            self._last_acknowledged[bot] = move
            self.ledger.note_move(view, move["action"], acknowledged=True)
        elif answer == "stale" and is_resent:
            counts["already made"] += 1
            self.ledger.note_move(view, move["action"], acknowledged=False)
        if answer != "ok":
            await asyncio.sleep(RETRY_SECONDS)  # A newer view is on its way.

    async def _send(self, bot: Bot, move: Json) -> str | None:
        """The server's verdict, or None if there is no telling whether the move was made."""
        try:
            await bot.ask("act", **move)
        except ConnectionError:
            bot.link.drop()
        except Refused as refusal:
            if refusal.code in ("stale", "illegal"):
                return refusal.code
            if refusal.code != "unavailable":
                raise
            self._trial.counts["unavailable"] += 1
            await asyncio.sleep(RETRY_SECONDS)
        else:
            return "ok"
        return None

    def _go_home(self) -> None:
        """Otherwise the first kill would leave everyone on the same node for good."""
        for bot, home in self._homes.items():
            if bot.url != home and home not in self._trial.down:
                bot.link.drop()

    async def _reseat(self) -> None:
        while cut_off := [bot for bot in self.bots if bot.link.is_closed]:
            if not await self._rejoin(cut_off[0]):
                await asyncio.sleep(RETRY_SECONDS)

    async def _rejoin(self, bot: Bot) -> bool:
        home = self._homes[bot]
        for url in sorted(self._trial.urls, key=lambda url: (url in self._trial.down, url != home)):
            try:
                await bot.connect(url)
                await bot.join(self.code)
            except ConnectionError:
                bot.link.drop()
            except Refused as refusal:
                if refusal.code != "unavailable":
                    raise
                bot.link.drop()
            else:
                self._trial.counts["moved node"] += url != home
                await self._check_last_move(bot)
                return True
        return False

    async def _check_last_move(self, bot: Bot) -> None:
        """An acknowledged move's prompt is never offered again, and repeating it is refused."""
        if move := self._last_acknowledged.get(bot):
            faults = self._trial.faults
            if bot.view["you"]["prompt"] == move["prompt"]:
                faults["lost"].append(f"{self.code} asked again for {move}")
            elif await self._send(bot, move) == "ok":
                faults["doubled"].append(f"{self.code} took {move} again")
