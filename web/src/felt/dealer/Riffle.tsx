import type { LogEvent } from "../../protocol";
import type { Box } from "../layout/box";
import { centreOf, variablesOf } from "../layout/box";

const CARDS = Array.from({ length: 10 }, (_, index) => index);

/** The shuffle: two halves riffle together in front of the dealer, and go into the shoe. */
export function Riffle({ log, place }: { log: LogEvent[]; place?: Box }) {
  const isShuffling = log.findLast(({ kind }) => kind !== "bet")?.kind === "shuffle";
  if (!place || !isShuffling) return null;
  const style = {
    ...variablesOf("here", centreOf(place)),
    "--card": `${Math.min(place.height * 0.8, 110)}px`,
  };
  return (
    <div class="riffle" style={style} aria-hidden="true">
      {CARDS.map((index) => (
        <span key={index} style={{ "--order": index, "--side": index % 2 ? 1 : -1 }} />
      ))}
    </div>
  );
}
