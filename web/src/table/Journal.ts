import { signal } from "@preact/signals";
import { thisWindow } from "../identity/storage";
import type { View } from "../protocol";

const ROUNDS_KEPT = 50;

/** The finished rounds of this visit, newest first. They outlast a reload. */
export class Journal {
  readonly rounds = signal<View[]>(thisWindow.get<View[]>("journal") ?? []);

  follow(view: View): void {
    if (view.phase !== "settled") return;
    const earlier = this.rounds.value.filter((v) => v.table === view.table && v.round < view.round);
    this.rounds.value = [view, ...earlier].slice(0, ROUNDS_KEPT);
    thisWindow.set("journal", this.rounds.value);
  }

  /** The rounds to offer beside the one on the felt. */
  before(view: View): View[] {
    const last = view.phase === "settled" ? view.round - 1 : view.round;
    return this.rounds.value.filter((each) => each.table === view.table && each.round <= last);
  }
}
