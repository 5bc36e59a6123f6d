import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: "tests/support/setup.ts",
    expect: { requireAssertions: true },
    unstubGlobals: true,
    pool: "threads",
    testTimeout: 60_000, // Time is faked, so this only has to outlast a busy machine.
  },
});
