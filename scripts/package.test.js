import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const RESOLVED_PACKAGE = /(?:require|import\.meta)\.resolve\(\s*["`]((?:@[\w-]+\/)?[\w-]+)/g;

// The build bundles what is imported, but not a file that is looked up. A checkout has every package, and hides that.
test("a package whose files the server reads is installed with it", () => {
  const needed = ["src/server", "src/demo", "src/cli"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".ts") && !/\.test\.|\/testing\//.test(path))
    .flatMap((path) => [...readFileSync(path, "utf8").matchAll(RESOLVED_PACKAGE)].map(([, name]) => name));
  expect(needed).not.toEqual([]);
  expect(needed.filter((name) => !(name in dependencies))).toEqual([]);
});
