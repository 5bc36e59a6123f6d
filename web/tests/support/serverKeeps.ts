import { onTestFinished, vi } from "vitest";

/** Has the server give these statuses when it is asked about seats, for the rest of the test. */
export function serverKeeps(seats: object[]): void {
  vi.stubGlobal("fetch", async () => ({ ok: true, json: async () => ({ seats }) }));
  onTestFinished(() => void vi.unstubAllGlobals());
}
