import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** The table of calls and its props are written for Vitest, so that runs this benchmark. */
export async function everyCall(): Promise<boolean> {
  const config = join(import.meta.dirname, "vitest.config.ts");
  return spawnSync("npx", ["vitest", "run", "--config", config], { stdio: "inherit" }).status === 0;
}
