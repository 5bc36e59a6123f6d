import { expect, test } from "vitest";
import { dealOrder } from "../../src/felt/cards/dealOrder";
import { chipsFor } from "../../src/felt/chips/denominations";
import type { LogEvent } from "../../src/protocol";
import { dealt } from "../support/views";

test.each([
  [0, []],
  [750, [500, 100, 100, 50]],
  [13_000, [10_000, 2500, 500]],
  [100_000, [50_000, 50_000]],
])("%i cents are the fewest chips, with the largest at the bottom", (cents, chips) => {
  expect(chipsFor(cents)).toEqual(chips);
});

test("a card keeps its number through a split, and only the doubled hand is marked", () => {
  const log: LogEvent[] = [
    dealt(0, 8, 8),
    dealt(1, 5, 5),
    dealt(0, 8, 16),
    { kind: "split", seat: 0 },
    dealt(0, 3, 11),
    { kind: "double", seat: 0 },
    dealt(0, 10, 21),
    { ...dealt(0, 9, 17), hand: 1 },
  ];
  expect(dealOrder(log, 0)).toEqual([
    { numbers: [0, 2, 3], isDoubled: true },
    { numbers: [1, 4], isDoubled: false },
  ]);
});
