import { expect, test } from "vitest";
import { signed } from "../../src/coach/words";
import { readCount, readDecks, withSignChanged } from "../../src/train/typedNumbers";

test.each([
  ["+3", 3],
  ["3", 3],
  ["−2", -2],
  ["-2", -2],
  ["–2", -2],
  [" - 2 ", -2],
  ["2-", -2],
  ["－２", -2],
  ["\u200e-٢", -2],
  ["Minus 12", -12],
  ["plus 1", 1],
  ["3.", 3],
  ["3,0", 3],
  ["-0", 0],
])("the count %j is %i", (typed, count) => {
  expect(readCount(typed)).toBe(count);
});

test.each(["", "-", "--2", "+-2", "-2-", "two", "1e2"])("%j is not a count", (typed) => {
  expect(readCount(typed)).toContain("Type a count");
});

test("a count with a fraction is told to round down", () => {
  expect(readCount("2.5")).toContain("Round it down");
});

test.each([
  ["3", 3],
  ["2.5", 2.5],
  ["2,5", 2.5],
  [".75", 0.75],
  ["3½", 3.5],
  ["¾", 0.75],
  ["1 1/4", 1.25],
  ["4 decks", 4],
])("%j is %d decks", (typed, decks) => {
  expect(readDecks(typed)).toBe(decks);
});

test.each(["", ".", "-1", "25", "1/0"])("%j is not a number of decks", (typed) => {
  expect(readDecks(typed)).toContain("Type a number of decks");
});

test("the sign key works before or after the digits, and again undoes itself", () => {
  expect(["", "4", "+4", "-4", "−"].map(withSignChanged)).toEqual(["−", "−4", "−4", "4", ""]);
  expect([3, 0, -1].map(signed)).toEqual(["+3", "0", "−1"]);
});
