import type { AdviseRequest, View } from "../protocol";

/** What a play is judged against. */
export type Level = NonNullable<AdviseRequest["level"]>;

export const LEVEL_NAMES: Record<Level, string> = {
  basic: "Basic",
  count: "Counting",
  exact: "Exact",
};

/** Returns the level in force at a table. A game with no shoe to count is judged by its chart. */
export function levelAt(view: View, chosen: Level): Level {
  return chosen === "count" && !view.seen ? "basic" : chosen;
}
