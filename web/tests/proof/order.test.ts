import { expect, test } from "vitest";
import { typedCut } from "../../src/proof/dialog/typedCut";
import { cardsFrom, isCommittedBy } from "../../src/proof/order";

// The worked example in docs/proofs.md. The cards are from Python's hashlib.
const secret = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const commitment = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd";
const cuts = ["north", ""];

test.each([
  ["a deck", { cuts, decks: 1 }, 0, "QH 4H 5S 4C 2D AC"],
  ["a refill from the discards", { cuts, decks: 1 }, 50, "QD 7H 10D AS KC 2H"],
  ["six decks", { cuts: [...cuts, "", "", "", "", ""], decks: 6 }, 0, "QH 4D 6H JH 2D 3S"],
  ["a Duel", { cuts, decks: null }, 0, "8H 3H 9D 11D 6C 3C"],
])("the order of %s", (_, shuffle, first, cards) => {
  expect(cardsFrom({ secret, ...shuffle }, first, 6).join(" ")).toBe(cards);
});

test("a shoe with no discards is refilled with a new deck", () => {
  const cards = cardsFrom({ secret, cuts, decks: 1 }, 0, 56);
  expect(cards.slice(52)).toEqual(["3C", "JS", "JH", "6H"]);
});

test("only the secret itself matches its commitment", () => {
  const tried = [secret, secret.replace("00", "01"), "not hex", ""];
  expect(tried.map((each) => isCommittedBy(commitment, each))).toEqual([true, false, false, false]);
});

test("a cut is taken as a phone types it", () => {
  expect(typedCut("\u200b “it’s”\u00a0７ — go…\n")).toBe('"it\'s" 7 - go...');
});
