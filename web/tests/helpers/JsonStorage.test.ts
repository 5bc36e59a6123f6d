import { expect, test } from "vitest";
import { JsonStorage } from "../../src/helpers/JsonStorage";
import { storageOver } from "../support/FakeBrowser";

test("blocked storage reads as empty", () => {
  const storage = new JsonStorage(() => {
    throw new Error("SecurityError");
  });
  storage.set("name", "North");
  expect([storage.get("name"), storage.valuesStartingWith("")]).toEqual([undefined, []]);
});

test("a listing skips damaged values and other sites' names", () => {
  const storage = storageOver({
    "upcard.a.1": "1",
    "upcard.a.2": "{",
    "upcard.b": "3",
    "a.4": "4",
  });
  expect(storage.valuesStartingWith("a.")).toEqual([1]);
});
