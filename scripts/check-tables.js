// Checks that no server module names a table that is closed to it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./lib/run.js";
import { tableFaults, tablesDeclaredIn } from "./lib/table-rules.js";

const folder = join(root, "src/server/modules");
const files = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith(".ts") && !/\.test\.|\/testing\//.test(path))
  .map((path) => ({ path, module: path.split("/")[0], code: readFileSync(join(folder, path), "utf8") }));

const owners = new Map(
  files.flatMap(({ module, code }) => tablesDeclaredIn(code).map((table) => [table, module])),
);
const faults = files.flatMap(({ path, module, code }) =>
  tableFaults(module, code, owners).map((fault) => `src/server/modules/${path}: ${fault}`),
);
if (faults.length > 0) fail(faults.join("\n"));
