import { signal } from "@preact/signals";
import type { Link } from "../connection/Link";
import { thisWindow } from "../identity/storage";
import type { View } from "../protocol";

/** "looking": Player 1 still has the screen. "covered": nobody does. "passed": Player 2 does. */
export type Stage = "looking" | "covered" | "passed";

/** Decides whose view is shown when one screen holds both seats. */
export class HandOver {
  private readonly reached = signal(thisWindow.get<[string, Stage]>("hand-over"));
  private chosen?: Link;

  /** Null unless hidden hits call for a hand-over now. */
  stage(view: View): Stage | null {
    if (!view.one_screen || !view.options.hide_hits || view.turn !== 1 || !view.you) return null;
    const [round, stage] = this.reached.value ?? [];
    return round === roundOf(view) && stage ? stage : "covered";
  }

  /** Player 1's view stays covered after the pass, even if Player 2's is slow to arrive. */
  covers(view: View): boolean {
    const stage = this.stage(view);
    return stage === "covered" || (stage === "passed" && view.you?.seat === 0);
  }

  reach(view: View, stage: Stage): void {
    this.reached.value = [roundOf(view), stage];
    thisWindow.set("hand-over", this.reached.value);
  }

  follow(view: View): void {
    if (view.one_screen && view.turn === 0) this.reach(view, "looking");
  }

  choose(links: [Link, ...Link[]]): Link {
    const views = links.flatMap((link) => link.view.value ?? []);
    const newest = views.toSorted((a, b) => b.version - a.version)[0];
    const seat = newest && this.stage(newest) === "looking" ? 0 : (newest?.turn ?? 0);
    // The links hear of a move a moment apart; keep the last choice until the right one has.
    const current = links.filter(({ view }) => view.value?.version === newest?.version);
    const wanted = current.find(({ view }) => view.value?.you?.seat === seat);
    this.chosen = wanted ?? this.chosen ?? links[0];
    return this.chosen;
  }
}

function roundOf(view: View): string {
  return `${view.table} ${view.round}`;
}
