"""What one player was promised about shuffles and chat, and whether the promises were kept."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

import msgspec

from benchmarks.harness.link import Json
from upcard.common.refusals import Invalid
from upcard.proof.check import check
from upcard.proof.format import Proof


class Shuffles:
    """Keeps a proof of every shuffle, as the page does.

    Every commitment that it saw must be used, whatever the outage. But the table's clock can deal
    while it is away, so it may come back to a shuffle that it was never promised.
    """

    def __init__(self) -> None:
        self.proofs: dict[str, Json] = {}
        """By commitment."""
        self.outlived_a_connection: set[str] = set()
        self.made_while_away: set[str] = set()
        self._is_away = False
        self._promised: list[str] = []
        self._faults: list[str] = []

    def note_view(self, view: Json) -> None:
        shown = view["shuffle"]
        for shuffle in filter(None, (shown["previous"], shown["current"])):
            if self._is_away and shuffle["commitment"] not in self._promised:
                self.made_while_away.add(shuffle["commitment"])
                self._promised.append(shuffle["commitment"])
            proof = self.proofs.setdefault(shuffle["commitment"], _new_proof(view, shuffle))
            if shuffle["cuts"] != proof["cuts"] or proof["secret"] not in (None, shuffle["secret"]):
                self._faults.append(f"{shuffle['commitment']} changed after it was made")
            proof["secret"] = shuffle["secret"]
        if shown["current"] and view["phase"] == "settled":
            _add_round(self.proofs[shown["current"]["commitment"]], view)
        if shown["next"] not in self._promised[-1:]:
            self._promised.append(shown["next"])
        self._is_away = False

    def note_lost_connection(self) -> None:
        """Marks the shuffles that are promised or in use, for the report's count."""
        self._is_away = True
        self.outlived_a_connection.update(
            commitment
            for commitment in self._promised[-2:]
            if not self.proofs.get(commitment, {}).get("secret")
        )

    def dealt(self) -> list[Json]:
        return [proof for proof in self.proofs.values() if proof["rounds"]]

    def faults(self, seat: int, cuts: dict[str, str]) -> Iterator[str]:
        """Checks every proof against the seat's acknowledged cuts. The last shoe has to be over."""
        yield from self._faults
        for place, (made, promised) in enumerate(zip_longest(self.proofs, self._promised[:-1])):
            if made != promised:
                around = self._promised[max(0, place - 2) : place + 3]
                yield f"shuffle {place} was {made}, where the commitments were {around}"
                break
        for proof in self.dealt():
            text = cuts.get(proof["commitment"])
            own_cut = text and {"seat": seat, "text": text}
            try:
                check(msgspec.convert(proof | {"own_cut": own_cut}, Proof))
            except Invalid as refusal:
                yield f"{proof['commitment']}: {refusal.message}"


class Chat:
    """Everything that one player said and heard. No two messages may have the same text."""

    def __init__(self) -> None:
        self.acknowledged: set[str] = set()
        self.refused: set[str] = set()
        self.heard: dict[int, str] = {}
        self._faults: list[str] = []

    def note_message(self, message: Json, is_replayed: bool = False) -> None:
        """A join replays the latest messages, so only then may one come again."""
        number, text = message["number"], message["text"]
        if number in self.heard and not (is_replayed and self.heard[number] == text):
            self._faults.append(f"message {number} was '{self.heard[number]}', and then '{text}'")
        self.heard[number] = text

    def faults(self) -> Iterator[str]:
        yield from self._faults
        times = Counter(self.heard.values())
        missed = set(range(1, max(self.heard, default=0))) - self.heard.keys()
        yield from (f"message {number} never came" for number in missed)
        yield from (f"'{text}' was lost" for text in self.acknowledged - times.keys())
        yield from (f"'{text}' was refused, yet said" for text in self.refused & times.keys())
        yield from (f"'{text}' was said twice" for text in times if times[text] > 1)


def _new_proof(view: Json, shuffle: Json) -> Json:
    return {
        "upcard_proof": 1,
        "table": view["table"],
        "game": view["game"],
        "decks": view["options"].get("decks", 1) if view["dealer"] else None,
        **{field: shuffle[field] for field in ("commitment", "secret", "cuts")},
        "rounds": [],
        "seats_without_person": [n for n, s in enumerate(view["seats"]) if not s or s["bot"]],
    }


def _add_round(proof: Json, view: Json) -> None:
    cards: list[str | None] = []
    for event in view["log"]:
        if event["kind"] == "reveal" and None in cards:
            cards[cards.index(None)] = event["card"]
        elif event["kind"] in ("card", "hole", "reveal"):
            cards.append(event.get("card"))
    first = view["shuffle"]["current"]["first"]
    seen = {"number": view["round"], "first": first, "cards": cards, "settled": True}
    if cards and seen not in proof["rounds"]:
        proof["rounds"].append(seen)
        proof.setdefault("opening_round", view["round"])
