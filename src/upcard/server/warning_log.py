"""Warnings about what clients do, which no client can turn into a flood."""

import logging
from collections import Counter

from upcard.common.refusals import Busy, RateLimited, Refusal, TooLarge

PERIOD_SECONDS = 60
LINES_A_PERIOD = 20

log = logging.getLogger(__name__)


class WarningLog:
    """Logs a line when it first comes, and after that only how often it came in each period."""

    def __init__(self) -> None:
        self._repeats: Counter[str] = Counter()
        self._left_out = 0

    def warn(self, line: str) -> None:
        if line in self._repeats:
            self._repeats[line] += 1
        elif len(self._repeats) < LINES_A_PERIOD:
            self._repeats[line] = 0
            log.warning("%s", line)
        else:
            self._left_out += 1

    def note_refusal(self, refusal: Refusal, address: str) -> None:
        """Warns if the refusal was for a limit. Its first sentence names the limit."""
        if isinstance(refusal, RateLimited | Busy | TooLarge):
            self.note_limit(refusal.message.partition(". ")[0].rstrip("."), address)

    def note_limit(self, limit: str, address: str) -> None:
        # A proxy passes on the address as text, which may be a client's own.
        shown = address if address.isprintable() else ascii(address)
        self.warn(f"{shown[:60]} hit a limit: {limit}.")

    def filter(self, record: logging.LogRecord) -> bool:
        """Takes over what uvicorn logs for each malformed request or frame."""
        line = record.getMessage()
        is_clients_doing = record.levelno == logging.WARNING or line.startswith("Invalid UTF-8")
        if is_clients_doing:
            self.warn(line)
        return not is_clients_doing

    async def end_period(self) -> None:
        """Sums up the repeats. A line that has stopped coming makes room for another."""
        repeats = +self._repeats
        for line, count in repeats.most_common():
            log.warning("%s (%d more in the last minute)", line, count)
        if self._left_out:
            log.warning("%d other warnings in the last minute were left out.", self._left_out)
        self._repeats, self._left_out = Counter(dict.fromkeys(repeats, 0)), 0
