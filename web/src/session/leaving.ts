import { dollars } from "../helpers/money";
import type { View } from "../protocol";
import { isLive, isMatchOn, seatOfViewer } from "../protocol";

/** Lists what giving up the viewer's seat would cost. If it is empty, there is no need to ask. */
export function costsOfLeaving(view: View): string[] {
  const seat = seatOfViewer(view);
  if (!seat) return [];
  const isInHand = isLive(view) && seat.hands.length > 0;
  const placed = view.phase === "betting" ? (seat.hands[0]?.bet ?? 0) : 0;
  const chips = (seat.chips ?? 0) + placed;
  const hasPlayed = isInHand || placed > 0 || Object.values(seat.score).some(Boolean);
  const chipsText = view.one_screen ? "Both players' chips" : `Your ${dollars(chips)} in chips`;
  return [
    isInHand && "Your hand stands as it is, and its result counts.",
    hasPlayed && chips > 0 && `${chipsText} will be lost.`,
    isMatchOn(view) && "You drop out of the match, below everyone who stays.",
  ].filter((cost) => cost !== false);
}
