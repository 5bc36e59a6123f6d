/** Works out what there is to hear as the felt goes from one view to the next. */
import { ownSeat } from "../../../felt/words";
import { gameOf } from "../../../games";
import type { LogEvent, View } from "../../../protocol";
import { hasDecision } from "../../../protocol";

export type Cue =
  | "card"
  | "flip"
  | "chips"
  | "shuffle"
  | "turn"
  | "bust"
  | "blackjack"
  | "win"
  | "lose"
  | "push"
  | "match";

const OF_ANYONE: Partial<Record<LogEvent["kind"], Cue>> = {
  card: "card",
  hole: "card",
  reveal: "flip",
  shuffle: "shuffle",
  bet: "chips",
  double: "chips",
  split: "chips",
  insure: "chips",
};

export function cuesBetween(before: View, after: View): Cue[] {
  const isNewLog =
    before.phase === "settled" && (after.phase !== "settled" || after.round !== before.round);
  // A hidden hit makes no sound, or the other player at the same screen would hear it.
  const heard = ({ log }: View) => log.filter(({ secret }) => !secret);
  const events = heard(after).slice(isNewLog ? 0 : heard(before).length);
  const cues = events.flatMap((event) => cueOf(event, after) ?? []);
  const hasSettled = after.phase === "settled" && (before.phase !== "settled" || isNewLog);
  if (hasSettled && !cues.includes("bust") && !cues.includes("blackjack")) {
    const { tone } = gameOf(after).headline(after);
    if (tone && tone !== "act") cues.push(tone);
  }
  if (isAwaited(after) && (!isAwaited(before) || after.round !== before.round)) cues.push("turn");
  return [...new Set(cues)];
}

function cueOf({ kind, seat, amount }: LogEvent, view: View): Cue | undefined {
  if (kind === "result") return amount ? "chips" : undefined;
  if (kind !== "bust" && kind !== "blackjack") return OF_ANYONE[kind];
  return seat !== undefined && seat === ownSeat(view) ? kind : undefined;
}

/** Says whether the viewer has a play to make, or is holding up a bet that someone else has made. */
function isAwaited(view: View): boolean {
  const isOwnTurn =
    hasDecision(view) && (view.turn === view.you?.seat || view.phase === "insurance");
  return isOwnTurn || (view.clock === "bets" && !!view.you?.actions.includes("bet"));
}
