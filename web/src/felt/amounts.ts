/** Sums of the money in a round's log. */
import type { LogEvent, View } from "../protocol";

type Kinds = Array<LogEvent["kind"]>;

export const STAKES: Kinds = ["bet", "double", "split", "insure"];
export const PAYOUTS: Kinds = ["result", "insurance"];

export function sumOf(log: LogEvent[], seat: number | undefined, kinds: Kinds): number {
  return log
    .filter((event) => event.seat === seat && kinds.includes(event.kind))
    .reduce((sum, event) => sum + (event.amount ?? 0), 0);
}

/** Returns the cents that the viewer won or lost in a settled round, insurance included. */
export function netOf(view: View): number {
  return sumOf(view.log, view.you?.seat, PAYOUTS);
}
