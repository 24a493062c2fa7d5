import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["cluster/*.test.ts"],
    // Each file counts its ports from the same one.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
