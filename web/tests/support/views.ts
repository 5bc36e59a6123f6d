/** Builders of the views that the server sends. */
import type { Hand, LogEvent, SeatView, View } from "../../src/protocol";

export function hand(fields: Partial<Hand> = {}): Hand {
  const undecided = { bet: null, outcome: null, reason: null, net: null };
  return { cards: [], total: 0, soft: false, status: "playing", ...undecided, ...fields };
}

export function seat(name: string, fields: Partial<SeatView> = {}): SeatView {
  const score = { won: 0, lost: 0, pushed: 0 };
  return { name, account: false, connected: true, chips: null, score, hands: [], ...fields };
}

/** Returns Player 1's view of a new Classic table, with any fields replaced. */
export function view(fields: Partial<View> = {}): View {
  return {
    table: "K7QF2M",
    game: "classic",
    options: {},
    practice: false,
    one_screen: false,
    coach: true,
    version: 1,
    round: 0,
    phase: "waiting",
    turn: null,
    deadline: null,
    clock: null,
    you: { seat: 0, prompt: "p0", actions: ["deal"] },
    dealer: { cards: [], total: 0, soft: false },
    seats: [seat("Player 1"), null],
    lineup: [null, null],
    log: [],
    ...fields,
  };
}

/** Returns the event of a spade being dealt to a seat, or with no seat to the dealer. */
export function dealt(seat: number | undefined, value: number, total: number): LogEvent {
  return { kind: "card", seat, card: `${value === 11 ? "A" : value}S`, value, total };
}

/** Returns a Classic round just after its deal: the player has 19 against a 2. */
export function playing(round = 1): View {
  return view({
    round,
    version: round * 10,
    phase: "playing",
    turn: 0,
    you: { seat: 0, prompt: `p${round}`, actions: ["hit", "stand"] },
    dealer: { cards: [{ card: "2S", value: 2 }, null], total: 2, soft: false },
    seats: [seat("Player 1", { hands: [hand({ total: 19 })] }), null],
    lineup: ["Player 1", null],
    log: [dealt(0, 10, 10), dealt(0, 9, 19), dealt(undefined, 2, 2), { kind: "hole" }],
  });
}

/** Returns that round settled: the player stood, and the dealer turned a 3 and drew 4, 5 and 6. */
export function settled(round = 1): View {
  const before = playing(round);
  const result = { total: 19, outcome: "lose", reason: "lower" } as const;
  const score = { won: 0, lost: 1, pushed: 0 };
  return {
    ...before,
    version: before.version + 1,
    phase: "settled",
    turn: null,
    you: { seat: 0, prompt: `p${round}-settled`, actions: ["deal"] },
    dealer: { cards: [], total: 20, soft: false },
    seats: [seat("Player 1", { score, hands: [hand({ ...result, status: "stood" })] }), null],
    log: [
      ...before.log,
      { kind: "stand", seat: 0, total: 19, choices: ["hit", "stand"] },
      { ...dealt(undefined, 3, 5), kind: "reveal" },
      dealt(undefined, 4, 9),
      dealt(undefined, 5, 14),
      dealt(undefined, 6, 20),
      { kind: "result", seat: 0, ...result },
    ],
  };
}
