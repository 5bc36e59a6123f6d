import { signal } from "@preact/signals";
import type { CellMemory, DrillSession } from "../../protocol";
import type { Progress } from "./Progress";
import { timeAfter } from "./records";

export type Drill = DrillSession["drill"];

/** What an answer adds besides itself, in a drill that has cells. */
interface Learned {
  cell: CellMemory;
  mastered: number | null;
}

/** The score of one visit to one drill, which goes into the progress with each answer. */
export class Score {
  readonly session = signal<DrillSession | null>(null);
  /** The right answers since the last wrong one. */
  readonly streak = signal(0);
  private readonly key = crypto.getRandomValues(new BigUint64Array(1)).toString();

  constructor(
    private readonly drill: Drill,
    private readonly progress: Pick<Progress, "add">,
  ) {}

  record(isRight: boolean, seconds: number, learned?: Learned): void {
    const before = this.session.value ?? undefined;
    this.streak.value = isRight ? this.streak.value + 1 : 0;
    const session: DrillSession = {
      key: this.key,
      at: timeAfter(before),
      drill: this.drill,
      asked: (before?.asked ?? 0) + 1,
      correct: (before?.correct ?? 0) + Number(isRight),
      seconds: Math.round(100 * ((before?.seconds ?? 0) + seconds)) / 100,
      streak: Math.max(before?.streak ?? 0, this.streak.value),
      mastered: learned?.mastered ?? null,
    };
    this.session.value = session;
    this.progress.add({ sessions: [session], cells: learned ? [learned.cell] : [] });
  }
}

/** Someone who takes longer than this over an answer was away, which should not spoil their speed. */
const LONGEST_ANSWER_SECONDS = 30;

/** Gives the time that an answer took, from a reading of `performance.now()`. */
export function secondsSince(start: number): number {
  return Math.min((performance.now() - start) / 1000, LONGEST_ANSWER_SECONDS);
}
