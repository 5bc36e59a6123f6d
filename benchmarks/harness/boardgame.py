"""Runs boardgame.io, and plays it with the messages that its own client sends."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from benchmarks.harness.bot import STANDS_ON
from benchmarks.harness.link import Json, Link
from tests.support.ports import free_port

FOLDER = Path(__file__).parents[1] / "boardgame"


@contextmanager
def boardgame(flat_file: bool) -> Iterator[tuple[str, int]]:
    """A server's URL and process id. The first call installs it from npm."""
    if not (FOLDER / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=FOLDER, check=True)
    port = free_port()
    with (
        tempfile.TemporaryDirectory(prefix="upcard-boardgame-") as store,
        subprocess.Popen(
            ["node", "server.js", str(port), *([store] if flat_file else [])],
            cwd=FOLDER,
            env=os.environ | {"NODE_ENV": "production"},
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        try:
            greeting = process.stdout and process.stdout.readline()
            if greeting != "Listening on 127.0.0.1\n":
                raise RuntimeError(f"boardgame.io did not start on loopback: {greeting!r}")
            yield f"http://127.0.0.1:{port}", process.pid
        finally:
            process.kill()


class Player:
    link: Link

    def __init__(self, match: str, seat: str) -> None:
        self.state: Json = {}
        self._match, self._seat = match, seat

    async def join(self, url: str) -> None:
        self.link = await Link.open(url, self._hear, "/blackjack")
        await self.link.emit("sync", self._match, self._seat, None, 2)
        await self.link.until(lambda: self.state)

    async def move(self) -> None:
        game, action = self.state["G"], "deal"
        if game["isLive"]:
            action = "hit" if game["hands"][int(self._seat)]["total"] < STANDS_ON else "stand"
        move = {
            "type": "MAKE_MOVE",
            "payload": {"type": action, "args": [], "playerID": self._seat},
        }
        await self.link.emit("update", move, self.state["_stateID"], self._match, self._seat)

    async def sees(self, state_id: int) -> None:
        await self.link.until(lambda: self.state["_stateID"] >= state_id)

    def _hear(self, arguments: list[Any]) -> None:
        match arguments:
            case ["sync", _, {"state": state}] | ["update", _, state, *_]:
                self.state = state


class Match:
    """The counterpart of `Pair`."""

    def __init__(self, players: list[Player]) -> None:
        self._players = players

    @classmethod
    async def at(cls, url: str) -> Self:
        match = uuid4().hex
        players = [Player(match, "0"), Player(match, "1")]
        for player in players:
            await player.join(url)
        return cls(players)

    async def move(self) -> float:
        state = self._players[0].state
        turn = int(state["ctx"]["currentPlayer"])
        mover, other = self._players[turn], self._players[1 - turn]
        sent_at = time.perf_counter()
        await mover.move()
        for player in mover, other:
            await player.sees(state["_stateID"] + 1)
        return other.link.heard_at - sent_at

    async def close(self) -> None:
        for player in self._players:
            await player.link.close()
