import { gameOf } from "../games";
import type { Action, View } from "../protocol";
import type { Refusal } from "../protocol/Refusal";

export const NOT_SENT = "You are not connected, so that was not sent. Try again in a moment.";

/** Explains why a move was not made. It is null if what the move asked for happened anyway. */
export function refusedMoveText(refusal: Refusal, action: Action, view: View): string | null {
  const game = gameOf(view);
  const isCasinoBet = action === "bet" && !!view.shoe;
  const move =
    game.plays[action] ?? { bet: isCasinoBet ? "bet" : "offer" }[action as string] ?? "move";
  if (refusal.code === "offline") {
    return `The connection dropped, so your ${move} may not have arrived. Check the table once it is back.`;
  }
  if (refusal.code !== "stale") return refusal.message;
  if (action === "deal") return null;
  if (isCasinoBet) return "Bets had closed when yours arrived, so it was not placed.";
  const why = view.you?.missed ? "your time had run out" : "the table had moved on";
  return `Your ${move} arrived after ${why}, so it was not made.`;
}
