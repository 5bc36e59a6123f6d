import { expect, test } from "vitest";
import { dollars, parseBet, signedDollars } from "../../src/helpers/money";

const RANGE = { least: 100, most: 10_000 };

test.each([
  [0, "$0", "$0"],
  [250, "$2.50", "+$2.50"],
  [115_000, "$1,150", "+$1,150"],
  [-500, "−$5", "−$5"],
])("%i cents are %s, or with a sign %s", (cents, plain, signed) => {
  expect([dollars(cents), signedDollars(cents)]).toEqual([plain, signed]);
});

test.each([
  ["$20", 2000],
  ["30", 3000],
  ["40.00", 4000],
  [" $ 100 ", 10_000],
  ["1", 100],
  ["２５", 2500],
])("typing %j bets %i cents", (typed, cents) => {
  expect(parseBet(typed, RANGE)).toBe(cents);
});

test.each(["twenty", "20.50", "0", "$101", "2e1", "20,00", "", "-5"])(
  "typing %j is refused with the range",
  (typed) => {
    expect(parseBet(typed, RANGE)).toBe("Choose whole dollars from $1 to $100.");
  },
);

test("commas may group thousands", () => {
  expect(parseBet("1,000", { least: 100, most: 100_000 })).toBe(100_000);
});
