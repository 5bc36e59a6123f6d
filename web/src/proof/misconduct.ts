/** What two views in a row can show of a server that breaks its word. */
import type { Proof, View } from "../protocol";
import { hasCardsOut, hasShoe } from "./seen";

export type Finding = [commitment: string, misconduct: NonNullable<Proof["misconduct"]>];

/** Checks one view against the rule for when a secret comes out. */
export function misconductIn(view: View): Finding | undefined {
  const { current, previous } = view.shuffle ?? {};
  if (previous && !previous.secret) return [previous.commitment, "withheld"];
  if (!current || !hasCardsOut(view)) return;
  const isSettled = view.phase === "settled";
  if (current.secret) return isSettled ? undefined : [current.commitment, "reused"];
  const isOverdue = view.shoe ? current.first >= view.shoe.cut : isSettled;
  return isOverdue ? [current.commitment, "withheld"] : undefined;
}

/**
 * Compares a view with the one before it on the same connection. The protocol lets no such viewer
 * skip a view that settles a round, or that makes or retires a shoe.
 */
export function misconductBetween(before: View, view: View): Finding | undefined {
  if (!before.shuffle) return;
  const { next: promised, current: was } = before.shuffle;
  const { next, current, previous } = view.shuffle ?? {};
  const isNewRound = view.round !== before.round;

  const isReplaced = current?.commitment !== was?.commitment;
  if (was && !was.secret && isReplaced && previous?.commitment !== was.commitment) {
    return [was.commitment, "withheld"];
  }
  const isShuffleDue = isNewRound && !(hasShoe(view) && (current || !was));
  const isShuffleMade = next !== promised || (current && isReplaced) || isShuffleDue;
  if (isShuffleMade && current?.commitment !== promised) return [promised, "changed"];

  const wasLive = hasCardsOut(before) && before.phase !== "settled";
  const isResultLost = view.round > before.round + 1 || (isNewRound && wasLive);
  return current && isResultLost ? [current.commitment, "withheld"] : undefined;
}
