/** Finds what is wrong with a proof. `upcard verify` makes the same checks, in the same order. */
import type { Proof, SeenRound } from "../protocol";
import { cardsFrom, DECK_SIZE, isCommittedBy } from "./order";

const MISCONDUCT: Record<NonNullable<Proof["misconduct"]>, string> = {
  changed: "The server dealt from another shuffle than the one it had committed to.",
  withheld: "The server kept a secret or a result from this page while it was connected.",
  reused: "The server went on with this shuffle after showing its secret.",
};

/** Returns the first fault as a sentence. Until there is a secret, the cards are not compared. */
export function faultIn(proof: Proof): string | undefined {
  if (proof.misconduct) return MISCONDUCT[proof.misconduct];
  return faultInCuts(proof) ?? faultInStarts(proof) ?? faultInCards(proof);
}

/** Whether a round's cards may have been dealt while the window was not there to see them. */
export function hasGaps({ rounds }: Proof): boolean {
  return rounds.some((seen, at) => !seen.settled || seen.first !== endOf(rounds[at - 1]));
}

function endOf(round?: SeenRound): number {
  return round ? round.first + round.cards.length : 0;
}

function faultInCuts({ cuts, own_cut, seats_without_person = [] }: Proof): string | undefined {
  if (own_cut && cuts[own_cut.seat] !== own_cut.text) {
    return "The server accepted your cut, and then left it out.";
  }
  const seat = seats_without_person.find((number) => cuts[number]);
  return seat === undefined ? seat : `There is a cut at seat ${seat + 1}, where no person sat.`;
}

function faultInStarts({ rounds, opening_round, decks }: Proof): string | undefined {
  for (const [at, { number, first }] of rounds.entries()) {
    const earlier = rounds[at - 1];
    const due = endOf(earlier);
    const isExact = earlier
      ? earlier.settled && number === earlier.number + 1
      : number === opening_round;
    if (first < due || (isExact && first !== due)) {
      return `Round ${number} started at card ${first + 1} of the shuffle, but card ${due + 1} was next.`;
    }
    if (first > (decks ?? 0) * DECK_SIZE)
      return `Round ${number} started past the end of the shoe.`;
  }
}

function faultInCards({ commitment, secret, cuts, decks, rounds }: Proof): string | undefined {
  if (secret === null) return;
  if (!isCommittedBy(commitment, secret)) {
    return "The secret is not the one that the server committed to.";
  }
  for (const { number, first, cards } of rounds) {
    const due = cardsFrom({ secret, cuts, decks }, first, cards.length);
    const at = cards.findIndex((card, place) => card !== null && card !== due[place]);
    if (at >= 0) {
      return `Card ${first + at + 1} of the shuffle is ${due[at]}, but round ${number} dealt ${cards[at]}.`;
    }
  }
}
