import { execFileSync } from "node:child_process";
import { beforeAll, vi } from "vitest";
import { packagePath } from "../src/server/platform/package.ts";
import { useSite } from "../src/server/testing/index.ts";
import { testModelsFolder } from "./folder.ts";

/** A site that gets the small models while it runs, as an operator's would. */
export function useSiteWithModels() {
  const site = useSite();
  beforeAll(async () => {
    const flags = [
      "--small",
      "--from",
      process.env.MODELS_FROM ?? testModelsFolder("tiny"),
      "--data",
      site.platform.folder.path,
    ];
    execFileSync(process.execPath, [packagePath("dist", "cli", "main.js"), "models", "install", ...flags]);
    await vi.waitUntil(() => site.platform.models.hasLanguage, 30_000);
  });
  return site;
}
