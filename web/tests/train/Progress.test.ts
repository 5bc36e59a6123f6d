import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { DrillSession, Training } from "../../src/protocol";
import { RETRY_MS } from "../../src/protocol/Refusal";
import { Progress } from "../../src/train/progress/Progress";
import { CELLS_KEPT, merged, NO_TRAINING, timeAfter } from "../../src/train/progress/records";
import { Score } from "../../src/train/progress/Score";
import { daysInARow, overTime, summary } from "../../src/train/progress/summary";
import { flush, type Stored, storageOver } from "../support/FakeBrowser";

/** The server's limit on a request's body. */
const BODY_BYTES = 8192;

/** Stands in for one account on the server. While `losesAnswers`, it stores but does not reply. */
function serve() {
  const server = { stored: NO_TRAINING, losesAnswers: false };
  vi.stubGlobal("fetch", async (_: string, { body = "" }) => {
    if (body.length > BODY_BYTES)
      return Response.json({ error: { code: "too_large" } }, { status: 413 });
    if (body) server.stored = merged(server.stored, JSON.parse(body));
    if (server.losesAnswers) throw new TypeError("Failed to fetch");
    return Response.json(server.stored);
  });
  return server;
}

function open(token: string | null, local: Stored = {}, session: Stored = {}) {
  const account = { token: signal(token), refresh: async () => {} };
  const progress = new Progress(account, storageOver(local), storageOver(session));
  const answer = (count: number, score = new Score("strategy", progress)) => {
    for (let n = 0; n < count; n++) score.record(true, 1);
  };
  return { account, progress, answer };
}

const answers = ({ sessions }: Training) => sessions.reduce((sum, { asked }) => sum + asked, 0);
const cells = (count: number) =>
  Array.from({ length: count }, (_, n) => ({
    key: `${n}`.padEnd(64, "x"),
    at: 1e9 + n + 0.001,
    level: 1,
  }));

test("two windows of a guest both count, and so does a later visit", () => {
  const local = {};
  const [one, other] = [open(null, local), open(null, local)];
  one.answer(2);
  other.answer(3);
  expect(answers(open(null, local).progress.training.value)).toBe(5);
});

test("a guest's progress is bounded, and the oldest goes", () => {
  const { progress } = open(null);
  const all = cells(CELLS_KEPT + 2);
  progress.add({ sessions: [], cells: all });
  expect(progress.training.value.cells).toEqual(all.slice(2));
});

test("answers that the server has not acknowledged outlast a reload, and count once", async () => {
  const [server, session] = [serve(), {}];
  server.losesAnswers = true;
  const before = open("ann", {}, session);
  before.answer(3);
  await flush();
  expect(before.progress.problem.value).toContain("cannot be reached");
  vi.clearAllTimers();

  const { progress } = open("ann", {}, session);
  await flush();
  server.losesAnswers = false;
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  await vi.waitFor(() => expect(answers(server.stored)).toBe(3));
  expect([answers(progress.training.value), progress.problem.value]).toEqual([3, ""]);
});

test("what an ended sign-in could not send becomes the guest's", async () => {
  serve().losesAnswers = true;
  const { account, progress, answer } = open("ann");
  answer(2);
  await flush();
  account.token.value = null;
  expect(answers(progress.training.value)).toBe(2);
});

test("a guest's progress is taken in only on request, and an interrupted try doubles nothing", async () => {
  const server = serve();
  const { account, progress, answer } = open(null);
  for (let visit = 0; visit < 50; visit++) answer(2);
  progress.add({ sessions: [], cells: cells(100) });
  account.token.value = "ann";
  answer(1);
  await vi.waitFor(() => expect(answers(server.stored)).toBe(1));

  server.losesAnswers = true;
  await expect(progress.takeInGuest()).rejects.toThrow("cannot be reached");
  expect(answers(progress.ofGuest.value)).toBe(100);
  server.losesAnswers = false;
  await progress.takeInGuest();
  expect([answers(server.stored), server.stored.cells.length]).toEqual([101, 100]);
  expect(progress.training.value).toEqual(server.stored);
  expect(progress.ofGuest.value).toEqual(NO_TRAINING);
});

test("a record replaces one from a device whose clock is ahead", () => {
  const ahead = { key: "x", at: Date.now() / 1000 + 3600 };
  expect(timeAfter(ahead)).toBeGreaterThan(ahead.at);
});

test("sessions add up by their answers, into a bounded number of points", () => {
  const sessions = [1, 9, 10].map(
    (asked, at) =>
      ({
        at,
        asked,
        correct: asked - 1,
        seconds: 2 * asked,
        streak: at,
        mastered: asked,
      }) as DrillSession,
  );
  expect(summary(sessions)).toEqual({
    at: 2,
    asked: 20,
    accuracy: 0.85,
    speed: 2,
    streak: 2,
    mastered: 10,
  });
  expect(overTime(sessions, 2).map(({ asked }) => asked)).toEqual([1, 19]);
});

test("a run of days lasts until a whole day is missed", () => {
  const daysAgo = (...days: number[]) =>
    daysInARow(days.map((n) => ({ at: Date.now() / 1000 - n * 86_400 }) as DrillSession));
  expect([daysAgo(0, 0, 1, 3), daysAgo(1, 2, 3), daysAgo(2, 3)]).toEqual([2, 3, 0]);
});
