import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["bench/every-call/run.ts"],
    globalSetup: "src/server/testing/global-setup.ts",
    testTimeout: 3_600_000,
    hookTimeout: 120_000,
    disableConsoleIntercept: true,
    expect: { poll: { timeout: 30_000 } },
  },
});
