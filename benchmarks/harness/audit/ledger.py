"""The bots' own account of one table, against which the server's is checked."""

from collections import Counter, defaultdict

from benchmarks.harness.link import Json

PLAYS = ("hit", "stand", "double", "split", "surrender", "insure", "decline")
COLUMNS = {"win": "won", "lose": "lost", "push": "pushed"}

Play = tuple[int, int, str]
"""A round, a seat and an action."""


class Ledger:
    def __init__(self) -> None:
        self._acknowledged: Counter[Play] = Counter()
        self._in_doubt: Counter[Play] = Counter()
        self._logged: Counter[Play] = Counter()
        self._outcomes: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._first_chips: dict[int, int] = {}
        self._last_chips: dict[int, int] = {}
        self.rounds: set[int] = set()

    def note_move(self, view: Json, action: str, acknowledged: bool) -> None:
        """`view` is the one that the move was chosen from."""
        if action in PLAYS:
            book = self._acknowledged if acknowledged else self._in_doubt
            book[view["round"], view["you"]["seat"], action] += 1

    def note_view(self, view: Json) -> None:
        seats = {number: seat for number, seat in enumerate(view["seats"]) if seat}
        chips = {number: seat["chips"] or 0 for number, seat in seats.items()}
        self._first_chips = chips | self._first_chips
        if view["phase"] != "settled" or view["round"] in self.rounds:
            return
        self.rounds.add(view["round"])
        self._last_chips = chips
        for number, seat in seats.items():
            self._outcomes[number].update(COLUMNS[hand["outcome"]] for hand in seat["hands"])
        chosen = (event for event in view["log"] if event.get("choices"))
        self._logged.update((view["round"], event["seat"], event["kind"]) for event in chosen)

    def lost(self) -> list[Play]:
        """Plays that were acknowledged, but are missing from their round's log."""
        return [play for play in self._acknowledged - self._logged if play[0] in self.rounds]

    def doubled(self) -> list[Play]:
        """Plays that are in their round's log more often than they were made."""
        return list(self._logged - self._acknowledged - self._in_doubt)

    def record(self, seat: int) -> dict[str, int]:
        """The net is from the chips on the felt, where the server's adds up each hand's payment."""
        first = self._first_chips[seat]
        return {**self._outcomes[seat], "net": self._last_chips.get(seat, first) - first}
