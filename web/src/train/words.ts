/** How the drills name hands and plays. The reasons are the coach's. */
import type { Action, Flashcard } from "../protocol";

export function playName(play: Action): string {
  return play.charAt(0).toUpperCase() + play.slice(1);
}

/** Names a flashcard's position, as in "Soft 18 against a 9". */
export function positionName({ total, soft, upcard, cards, plays }: Flashcard): string {
  if (plays.includes("insure")) return "Insurance against an Ace";
  const pair = plays.includes("split") && (soft ? "A pair of Aces" : `A pair of ${total / 2}s`);
  const hand =
    pair || `${soft ? "Soft " : ""}${total}${cards.length > 2 ? ` in ${cards.length} cards` : ""}`;
  const shown = { 8: "an 8", 11: "an Ace" }[upcard.value] ?? `a ${upcard.value}`;
  return `${hand} against ${shown}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  // Only a perfect score reads 100%.
  return `${share < 1 ? Math.min(Math.round(100 * share), 99) : 100}%`;
}
