/** The types of what the server sends and accepts, under the names that the page uses. */
import type { ActRequest, Event, Hand, View } from "./wire.generated";

export type * from "./wire.generated";
export type Action = ActRequest["action"];
export type LogEvent = Event;
export type Options = View["options"];
export type Outcome = NonNullable<Hand["outcome"]>;

/** Whether the viewer has a hand to play, or insurance to answer. */
export function hasDecision(view: View | null): boolean {
  return !!view?.you?.actions.some((action) => action === "stand" || action === "insure");
}
