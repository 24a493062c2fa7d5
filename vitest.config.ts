import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { callEffects } from "./scripts/lib/call-effects.js";

/** Vitest takes a long file for a slow one. These are short, and started last they leave a worker idle. */
const SLOWEST =
  /\/(access|money|video|cli|live|backup|retries|demo|cut-short|quitting|render-clip)\.test\.ts$/;

function rank({ moduleId, project }: TestSpecification): number {
  if (SLOWEST.test(moduleId)) return 0;
  // A worker that turns to another project is replaced, and the next would have to load the server again.
  return project.name === "node" ? 1 : 2;
}

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  plugins: [callEffects()],
  test: {
    // Loading the server once per worker, not once per file, saves seconds on every file.
    // So `vi.mock` works only in the first file to import a module: use `vi.spyOn`.
    isolate: false,
    // On two cores. The third works while the others wait for a job or a program.
    maxWorkers: 3,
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
        test: {
          name: "components",
          include: ["src/web/**/*.test.tsx"],
          environment: "happy-dom",
          restoreMocks: true,
        },
      },
    ],
  },
});
