import { expect, test } from "vitest";
import { isolated, listOfNames, nameKey, splitAtNames } from "../../src/helpers/names";

test("a name that could reorder a sentence is isolated, and a Latin one is left as it is", () => {
  expect(["Süd 2", "צפון"].map(isolated)).toEqual(["Süd 2", "\u2068צפון\u2069"]);
  expect(listOfNames(["North", "شرق", "West"])).toBe("North, \u2068شرق\u2069 and West");
});

test.each([
  ["North", "NORTH"],
  ["North", "Ｎｏｒｔｈ"],
  ["North", "No\u200drth\ufe0f"],
  ["Süd", "Su\u0308d"],
  ["Straße", "STRASSE"],
  ["İz", "ız"],
])("%j and %j are one name", (first, second) => {
  expect(nameKey(first)).toBe(nameKey(second));
});

test("an accent makes another name", () => {
  expect(nameKey("Süd")).not.toBe(nameKey("Sud"));
});

test.each([
  ["North's turn", ["North"], ["", "North", "'s turn"]],
  ["in wins $5", ["in", "5"], ["", "in", " wins $5"]],
  ["From a.* (seat 2)", ["a.*", "a.* (seat 2)"], ["From ", "a.* (seat 2)", ""]],
  [`${isolated("צפון")} wins`, [], ["", "צפון", " wins"]],
])("the names in %j are found whole", (text, names, parts) => {
  expect(splitAtNames(text, names)).toEqual(parts);
});
