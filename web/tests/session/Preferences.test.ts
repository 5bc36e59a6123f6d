import { expect, test } from "vitest";
import { Preferences } from "../../src/session/Preferences";
import { storageOver } from "../support/FakeBrowser";

test("a choice is remembered, and reaches a window that is already open", () => {
  const items = {};
  const [first, second] = [items, items].map((each) => new Preferences(storageOver(each)));
  first.choose({ isMuted: true });
  second.load();
  second.choose({ pace: "relaxed" });
  const later = new Preferences(storageOver(items));
  expect([later.chosen.value.isMuted, later.paceFactor]).toEqual([true, 1.5]);
});

test.each(['{"pace": "glacial"}', "null", "{"])("%s in storage gives the normal pace", (stored) => {
  expect(new Preferences(storageOver({ "upcard.preferences": stored })).paceFactor).toBe(1);
});
