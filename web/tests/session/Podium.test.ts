import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Podium } from "../../src/session/Podium";
import { storageOver } from "../support/FakeBrowser";
import { view } from "../support/views";

const match = { rounds: 1, played: 1, finished: true, standings: [] };

test("it waits for the last cards, and comes even if someone has dealt again", () => {
  const isFeltBehind = signal(true);
  const podium = new Podium(storageOver(), isFeltBehind);
  podium.record(view({ version: 5, match }));
  podium.record(view({ version: 6, match: null }));
  vi.advanceTimersByTime(9000);
  expect([podium.shown.value, podium.due.value]).toEqual([null, match]);
  isFeltBehind.value = false;
  vi.advanceTimersByTime(2000);
  expect([podium.shown.value, podium.due.value]).toEqual([match, null]);
});

test("it comes once for each match, reloads or not", () => {
  const storage = storageOver();
  new Podium(storage, signal(false)).record(view({ version: 5, match }));
  const reloaded = new Podium(storage, signal(false));
  reloaded.record(view({ version: 5, match }));
  expect(reloaded.due.value).toBeNull();
  reloaded.record(view({ version: 6, match: { ...match, finished: false } }));
  reloaded.record(view({ version: 7, match }));
  expect(reloaded.due.value).toBe(match);
});
