import { signal } from "@preact/signals";
import type { JsonStorage } from "../helpers/JsonStorage";
import type { View } from "../protocol";
import type { SeatConnection } from "./SeatConnection";

/** Who has the screen: Player 1 ("looking"), nobody ("covered") or Player 2 ("passed"). */
export type PassStage = "looking" | "covered" | "passed";

/**
 * The choice of whose view to show when one screen holds both seats.
 * With hidden hits, the screen is covered between the two turns, and stays so across a reload.
 */
export class SharedScreen {
  private readonly reached = signal<[round: string, stage: PassStage] | undefined>(undefined);
  private chosen?: SeatConnection;

  constructor(private readonly windowStorage: JsonStorage) {
    this.reached.value = windowStorage.get("hand-over");
  }

  /** Returns how far the screen has been passed, or null if there is no need to pass it now. */
  stage(view: View): PassStage | null {
    if (!view.one_screen || !view.options.hide_hits || view.turn !== 1 || !view.you) return null;
    const [round, stage] = this.reached.value ?? [];
    return round === roundOf(view) && stage ? stage : "covered";
  }

  /** Says whether to hide a view. Player 1's stays hidden even if Player 2's is slow to arrive. */
  isCovered(view: View): boolean {
    const stage = this.stage(view);
    return stage === "covered" || (stage === "passed" && view.you?.seat === 0);
  }

  setStage(view: View, stage: PassStage): void {
    this.reached.value = [roundOf(view), stage];
    this.windowStorage.set("hand-over", this.reached.value);
  }

  follow(view: View): void {
    if (view.one_screen && view.turn === 0) this.setStage(view, "looking");
  }

  /** Returns the connection whose view to show. */
  choose(connections: [SeatConnection, ...SeatConnection[]]): SeatConnection {
    const views = connections.flatMap((connection) => connection.view.value ?? []);
    const newest = views.toSorted((a, b) => b.version - a.version)[0];
    const seat = newest && this.stage(newest) === "looking" ? 0 : (newest?.turn ?? 0);
    // The connections hear of a move a moment apart; keep the last choice until the right one has.
    const current = connections.filter(({ view }) => view.value?.version === newest?.version);
    const wanted = current.find(({ view }) => view.value?.you?.seat === seat);
    this.chosen = wanted ?? this.chosen ?? connections[0];
    return this.chosen;
  }
}

function roundOf(view: View): string {
  return `${view.table} ${view.round}`;
}
