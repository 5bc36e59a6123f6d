"""Compares a proof with the shuffle that its secret and cuts give."""

from collections.abc import Iterator

from upcard.common.refusals import Invalid
from upcard.proof.format import Misconduct, Proof, SeenRound
from upcard.rules.cards import DECK, Card
from upcard.rules.games.duel import draw_card
from upcard.rules.games.registry import game_named
from upcard.rules.shuffle import Shuffle

MISCONDUCT: dict[Misconduct, str] = {
    "changed": "the server dealt from another shuffle than the one it had committed to",
    "withheld": "the server kept a secret or a result from a page that was connected",
    "reused": "the server went on with this shuffle after showing its secret",
}


class FalseProof(Invalid):
    def __init__(self, reason: str) -> None:
        super().__init__(f"The proof is false: {reason}.")


def check(proof: Proof) -> int:
    """Counts the cards that match, or raises the first reason why the proof is false."""
    if proof.misconduct:
        raise FalseProof(MISCONDUCT[proof.misconduct])
    _check_shape(proof)
    _check_cuts(proof)
    for earlier, seen in zip((None, *proof.rounds), proof.rounds, strict=False):
        _check_start(proof, seen, earlier)
    if proof.secret is None:
        raise Invalid("The proof has no secret, so its cards cannot be checked.")
    shuffle = Shuffle(bytes.fromhex(proof.secret), proof.cuts)
    if shuffle.commitment != proof.commitment:
        raise FalseProof("the secret is not the one that the server committed to")
    for seen in proof.rounds:
        _check_cards(seen, _cards_from(shuffle, proof.decks, seen.first))
    if matched := sum(card is not None for seen in proof.rounds for card in seen.cards):
        return matched
    raise Invalid("The proof has no cards, so there is nothing to check.")


def _check_shape(proof: Proof) -> None:
    game = game_named(proof.game)
    if len(proof.cuts) != game.SEATS:
        raise Invalid(f"A proof of {game.NAME} has {game.SEATS} cuts, not {len(proof.cuts)}.")
    usual = game.new({}).decks
    if proof.decks != usual and not (game.HAS_LASTING_SHOE and proof.decks):
        raise Invalid(f"The proof's number of decks is wrong for {game.NAME}.")
    if len(proof.rounds) > 1 and not game.HAS_LASTING_SHOE:
        raise FalseProof(f"one shuffle deals one round of {game.NAME}, not {len(proof.rounds)}")


def _check_cuts(proof: Proof) -> None:
    cuts = dict(enumerate(proof.cuts))
    if (own := proof.own_cut) and cuts.get(own.seat) != own.text:
        raise FalseProof(f"the cut that was acknowledged at seat {own.seat + 1} was left out")
    for seat in proof.seats_without_person:
        if cuts.get(seat):
            raise FalseProof(f"there is a cut at seat {seat + 1}, where no person sat")


def _check_start(proof: Proof, seen: SeenRound, earlier: SeenRound | None) -> None:
    """Checks that no card was skipped or dealt twice before a round, as far as that can be told."""
    if earlier:
        due = earlier.first + len(earlier.cards)
        is_exact = earlier.settled and seen.number == earlier.number + 1
    else:
        due = 0
        is_exact = seen.number == proof.opening_round or not game_named(proof.game).HAS_LASTING_SHOE
    if seen.first < due or (is_exact and seen.first != due):
        raise FalseProof(
            f"round {seen.number} starts at card {seen.first + 1} of the shuffle, "
            f"but card {due + 1} was next"
        )
    if seen.first > (proof.decks or 0) * len(DECK):
        raise FalseProof(f"round {seen.number} starts past the end of the shoe")


def _check_cards(seen: SeenRound, order: Iterator[Card]) -> None:
    for place, (card, due) in enumerate(zip(seen.cards, order, strict=False), seen.first + 1):
        if card not in (None, due):
            raise FalseProof(
                f"card {place} of the shuffle is {due}, but round {seen.number} dealt {card}"
            )


def _cards_from(shuffle: Shuffle, decks: int | None, first: int) -> Iterator[Card]:
    """Yields the cards of a round that starts after `first` of them, without end."""
    while decks is None:
        card, shuffle = draw_card(shuffle)
        yield card
    order, shuffle = shuffle.ordered(DECK * decks)
    yield from order[first:]
    refill = order[:first] or DECK
    while True:
        order, shuffle = shuffle.ordered(refill)
        yield from order
        refill = DECK
