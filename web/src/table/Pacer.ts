import { batch, signal } from "@preact/signals";
import type { LogEvent, View } from "../protocol";
import { rewound, withDeparted } from "./replay";

const DEAL_MS = 300;
const CROWDED_DEAL_MS = 190;
const TURN_END_MS = 450;
const DEALER_MS = 750;
const RESULT_MS = 2000;
const VIEWS_BEHIND = 3;

/** The server settles a round in one move. This plays its log out at a pace one can follow. */
export class Pacer {
  readonly shown = signal<View | null>(null);
  readonly isBehind = signal(false);
  /** The latest view of each round that is not yet fully shown, oldest first. */
  private queue: View[] = [];
  /** Secret events are not counted, since they join the others' logs only at a round's end. */
  private publicShown = 0;
  private timer = 0;
  /** A result stays up until then, however soon someone else opens the next round. */
  private resultUntil = 0;

  follow(view: View): void {
    const last = this.queue.at(-1);
    if (!last || document.hidden || this.queue.length > VIEWS_BEHIND) {
      this.stop();
      this.queue = [view];
      this.publicShown = publicIndexes(view).length;
    } else if (continues(last, view)) {
      this.queue[this.queue.length - 1] = view;
    } else {
      this.queue.push(view);
    }
    if (!this.timer || this.resultUntil) this.step();
  }

  /** The player has made their next move, so they have done with the result. */
  moveOn(): void {
    if (!this.resultUntil) return;
    this.stop();
    this.step();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = this.resultUntil = 0;
  }

  private step(): void {
    const [view] = this.queue;
    if (!view) return;
    const indexes = publicIndexes(view);
    let pause = 0;
    while (!pause && this.publicShown < indexes.length) {
      pause = pauseAfter(view, indexes[this.publicShown++] ?? 0);
    }
    const count = indexes[this.publicShown];
    if (count !== undefined) this.show(this.frame(view, count), true, pause);
    else this.finish(view);
  }

  /** Shows the view whole, and goes on to the next once any result in it has had its time. */
  private finish(view: View): void {
    if (view.phase === "settled" && this.shown.value?.phase !== "settled") {
      this.resultUntil = performance.now() + RESULT_MS;
    }
    const wait = this.resultUntil - performance.now();
    if (this.queue.length === 1) {
      this.show(withDeparted(view), false);
    } else if (wait > 0) {
      const isDealtSince = this.queue.some(({ round }) => round !== view.round);
      this.show(withDeparted(view), isDealtSince, wait);
    } else {
      this.queue.shift();
      this.publicShown = this.resultUntil = 0;
      this.step();
    }
  }

  private show(view: View, isBehind: boolean, pause?: number): void {
    clearTimeout(this.timer);
    this.timer = pause ? window.setTimeout(() => this.step(), pause) : 0;
    batch(() => {
      this.shown.value = view;
      this.isBehind.value = isBehind;
    });
  }

  /** The round part-way through, giving nothing of its end away. */
  private frame(view: View, count: number): View {
    const before = this.shown.value ?? view;
    const frame = rewound(withDeparted(view), count);
    const isDealers = frame.log.some((event) => event.kind === "reveal");
    const turn = before.round === view.round && !isDealers ? before.turn : null;
    const unspoilt = view.phase === "settled" ? before : view;
    const seats = frame.seats.map(
      (seat, number) => seat && { ...seat, score: (unspoilt.seats[number] ?? seat).score },
    );
    const { shoe } = unspoilt;
    return { ...frame, seats, shoe, turn, phase: "playing", deadline: null, clock: null };
  }
}

function publicIndexes(view: View): number[] {
  return view.log.flatMap((event, index) => (event.secret ? [] : index));
}

function continues(before: View, after: View): boolean {
  const isLonger = publicIndexes(after).length >= publicIndexes(before).length;
  return after.round === before.round && isLonger;
}

function pauseAfter(view: View, index: number): number {
  const { kind, seat } = view.log[index] as LogEvent;
  const earlier = view.log.slice(0, index + 1);
  if (kind === "card" || kind === "reveal" || kind === "hole") {
    if (earlier.some((event) => event.kind === "reveal")) return DEALER_MS;
    if (earlier.some((event) => event.choices)) return TURN_END_MS;
    return view.lineup.filter(Boolean).length > 3 ? CROWDED_DEAL_MS : DEAL_MS;
  }
  const endsHand = ["stand", "bust", "surrender", "split"].includes(kind) && seat !== undefined;
  return endsHand ? TURN_END_MS : 0;
}
