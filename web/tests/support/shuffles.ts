/** The views of an honest server's Classic hands and Casino shoes, dealt from real shuffles. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { cardsFrom } from "../../src/proof/order";
import type { LogEvent, View } from "../../src/protocol";
import { seat, view } from "./views";

export const secretOf = (shuffle: number) => String(shuffle).padStart(64, "0");
export const commitmentOf = (shuffle: number) => bytesToHex(sha256(hexToBytes(secretOf(shuffle))));

export interface Moment {
  /** Which shuffle is in use, from 1. With 0, none has been made. */
  shuffle: number;
  round?: number;
  first?: number;
  isLive?: boolean;
  cuts?: string[];
  hasShoe?: boolean;
}

/** Every round has four cards: two for seat 0, an upcard and a hole card. */
export function viewAt({ shuffle, round = shuffle, first = 0, ...moment }: Moment): View {
  const { isLive = false, cuts = ["", ""], hasShoe = false } = moment;
  const shown = (n: number) => ({ commitment: commitmentOf(n), cuts, secret: secretOf(n) });
  const [one, two, up, hole] = cardsFrom({ secret: secretOf(shuffle), cuts, decks: 1 }, first, 4);
  const log: LogEvent[] = [
    { kind: "card", seat: 0, card: one },
    { kind: "card", seat: 0, card: two },
    { kind: "card", card: up },
    { kind: "hole" },
    ...(isLive ? [] : [{ kind: "reveal" as const, card: hole }]),
  ];
  const secret = isLive || hasShoe ? null : secretOf(shuffle);
  return view({
    round,
    version: 10 * round + (isLive ? 0 : 1),
    phase: shuffle ? (isLive ? "playing" : "settled") : "waiting",
    log: shuffle ? log : [],
    seats: [seat("Player 1"), null],
    shoe: hasShoe ? { size: 52, dealt: shuffle ? first + 4 : 0, cut: 39 } : undefined,
    shuffle: {
      next: commitmentOf(shuffle + 1),
      current: shuffle ? { ...shown(shuffle), secret, first } : null,
      previous: shuffle > 1 ? shown(shuffle - 1) : null,
    },
  });
}
