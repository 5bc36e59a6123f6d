/** How long to wait before repeating a request whose refusal was temporary. */
export const RETRY_MS = 1500;

export interface ErrorBody {
  code: string;
  message: string;
  field?: string;
  /** Why a key no longer opens its seat. */
  reason?: string;
  /** It is "unknown" if the change may have been stored after all. */
  outcome?: string;
}

/** A request that the server refused, or did not answer (code "offline"). */
export class Refusal extends Error {
  readonly code: string;
  readonly field?: string;
  readonly reason?: string;
  /** Whether what was asked for may have happened anyway. */
  readonly isInDoubt: boolean;

  constructor(error: ErrorBody) {
    super(error.message);
    this.code = error.code;
    this.field = error.field;
    this.reason = error.reason;
    this.isInDoubt = error.outcome === "unknown" || error.code === "offline";
  }

  /** Whether the same request may work if it is simply made again later. */
  get isTemporary(): boolean {
    return ["offline", "unavailable", "rate_limited"].includes(this.code);
  }

  static offline(): Refusal {
    return new Refusal({ code: "offline", message: "The server cannot be reached just now." });
  }

  static from(error: unknown): Refusal {
    return error instanceof Refusal ? error : Refusal.offline();
  }
}
