import type { ActRequest, Event, Hand, View } from "./protocol.generated";

export type * from "./protocol.generated";
export type Action = ActRequest["action"];
export type LogEvent = Event;
export type Options = View["options"];
export type Outcome = NonNullable<Hand["outcome"]>;

export const RETRY_MS = 1500;

/** Whether the viewer has a hand to play, or insurance to answer. */
export function hasDecision(view: View | null): boolean {
  return !!view?.you?.actions.some((action) => action === "stand" || action === "insure");
}

/** The server's "no", or the lack of any answer (code "offline"). */
export class Refusal extends Error {
  readonly code: string;
  readonly field?: string;

  constructor(error: { code: string; message: string; field?: string }) {
    super(error.message);
    this.code = error.code;
    this.field = error.field;
  }

  /** Whether the same request may work if it is simply made again later. */
  get mayPass(): boolean {
    return ["offline", "unavailable", "rate_limited"].includes(this.code);
  }

  static offline(): Refusal {
    return new Refusal({ code: "offline", message: "The server cannot be reached just now." });
  }

  static from(error: unknown): Refusal {
    return error instanceof Refusal ? error : Refusal.offline();
  }
}
