import type { LogEvent } from "../../protocol";

export interface DealtHand {
  /** When each card came, counted among the seat's own. A card keeps its number through a split. */
  numbers: number[];
  /** Whether its last card was dealt to a double. */
  isDoubled: boolean;
}

/** Reads from the log what a seat's hands do not say themselves, but the felt shows. */
export function dealOrder(log: LogEvent[], seat: number): DealtHand[] {
  const hands: DealtHand[] = [];
  let [count, doubled] = [0, -1];
  for (const { kind, hand: index = 0 } of log.filter((event) => event.seat === seat)) {
    const { numbers = [] } = hands[index] ?? {};
    if (kind === "double") doubled = index;
    if (kind === "card")
      hands[index] = { numbers: [...numbers, count++], isDoubled: doubled === index };
    if (kind === "split")
      hands.splice(index, 1, ...numbers.map((number) => ({ numbers: [number], isDoubled: false })));
  }
  return hands;
}
