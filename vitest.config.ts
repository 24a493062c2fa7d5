import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { callEffects } from "./scripts/lib/call-effects.js";

/** Vitest takes a long file for a slow one. These are short, and started last they leave a worker idle. */
const SLOWEST = /\/(access|money|video|cli|live|backup)\.test\.ts$/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  plugins: [callEffects()],
  test: {
    // Loading the server once per worker, not once per file, saves seconds on every file.
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: SlowestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["{src,scripts}/**/*.test.{ts,js}"],
          globalSetup: "src/server/testing/global-setup.ts",
        },
      },
      {
        extends: true,
        test: { name: "components", include: ["src/web/**/*.test.tsx"], environment: "happy-dom" },
      },
    ],
  },
});
