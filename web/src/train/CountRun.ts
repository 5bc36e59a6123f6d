import { batch, signal } from "@preact/signals";
import type { Run } from "../protocol";
import { type Score, secondsSince } from "./progress/Score";
import type { Supply } from "./Supply";

/** A count-down that takes longer than this was interrupted. */
const LONGEST_COUNT_DOWN_SECONDS = 300;
/** The first cards of a run stay this much longer, so that the eye can find them. */
const LEAD_IN_MS = 1000;
const REPLAY_MS_A_CARD = 700;

export interface CountVerdict {
  run: Run;
  given: number;
  seconds: number;
}

/**
 * The running-count drill. It shows a run's steps, then asks for the count. A right answer starts
 * the next run at once, and a wrong one replays this one.
 */
export class CountRun {
  readonly phase = signal<"ready" | "showing" | "asking" | "replaying">("ready");
  readonly place = signal(0);
  readonly verdict = signal<CountVerdict | null>(null);
  private timer = 0;
  private startedAt = 0;
  private askedAt = 0;

  /** With `msACard` at 0, each step waits for `advance`. A count-down times the steps, not the answer. */
  constructor(
    readonly supply: Supply<Run>,
    readonly score: Score,
    private readonly msACard: number,
    private readonly isCountDown = false,
  ) {}

  start(): void {
    if (this.phase.value === "replaying") this.stop();
    this.show(this.supply.current.value ? "showing" : "ready", 0);
  }

  advance(): void {
    const [phase, next] = [this.phase.value, this.place.value + 1];
    if (phase === "showing" && next === 1) this.startedAt = performance.now();
    if (next < (this.supply.current.value?.steps.length ?? 0)) this.show(phase, next);
    else if (phase === "showing") {
      this.askedAt = performance.now();
      this.show("asking", 0);
    }
  }

  answer(given: number): void {
    const run = this.supply.current.value;
    if (!run || this.phase.value !== "asking") return;
    const counting = Math.min((this.askedAt - this.startedAt) / 1000, LONGEST_COUNT_DOWN_SECONDS);
    const seconds = this.isCountDown ? counting : secondsSince(this.askedAt);
    batch(() => {
      this.score.record(given === run.count, seconds);
      this.verdict.value = { run, given, seconds };
      if (given !== run.count) return this.show("replaying", 0);
      this.supply.next();
      this.start();
    });
  }

  /** Gives up the run that is being shown, unmarked, or the one that is being replayed. */
  stop(): void {
    if (this.phase.value !== "showing" && this.phase.value !== "replaying") return;
    this.verdict.value = null;
    this.supply.next();
    this.show("ready", 0);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private show(phase: CountRun["phase"]["value"], place: number): void {
    clearTimeout(this.timer);
    batch(() => {
      this.phase.value = phase;
      this.place.value = place;
    });
    const cards = this.supply.current.value?.steps[place]?.hands.flat().length ?? 0;
    const msACard = phase === "replaying" ? REPLAY_MS_A_CARD : phase === "showing" && this.msACard;
    if (msACard)
      this.timer = setTimeout(() => this.advance(), cards * msACard + (place ? 0 : LEAD_IN_MS));
  }
}
