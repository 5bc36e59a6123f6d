import { expect, test } from "vitest";
import { handText, insuranceText } from "../../src/pages/account/PastHands";
import { hand, view } from "../support/views";

const dealer = { cards: [{ card: "10S", value: 10 }], total: 18, soft: false };

test.each([
  [{ total: 19, reason: "higher" }, "19 v 18"],
  [{ total: 16, status: "surrendered", bet: 1000 }, "16 v upcard 10 · bet $10"],
  [{ total: 16, status: "surrendered", reason: "dealer_blackjack" }, "16 v Blackjack"],
  [{ total: 24, status: "bust", bet: 500 }, "bust with 24 · bet $5"],
  [{ total: 21, status: "blackjack", reason: "both_blackjack" }, "Blackjack v Blackjack"],
])("the past hand %j reads %j", (fields, text) => {
  expect(handText(view({ dealer }), hand(fields), 0)).toBe(text);
});

test("a double is shown on the hand that was doubled", () => {
  const round = view({ dealer, log: [{ kind: "double", seat: 0, hand: 1, amount: 1000 }] });
  expect([1000, 2000].map((bet, at) => handText(round, hand({ total: 20, bet }), at))).toEqual([
    "20 v 18 · bet $10",
    "20 v 18 · bet $10, doubled to $20",
  ]);
});

test.each([
  [1000, "Insurance of $5 won $10"],
  [-500, "Insurance of $5 lost"],
])("insurance that settled at %i cents reads %j", (amount, text) => {
  const log = [
    { kind: "insure", seat: 0, amount: 500 },
    { kind: "insurance", seat: 0, amount },
  ];
  expect(insuranceText(view({ log }))).toBe(text);
});
