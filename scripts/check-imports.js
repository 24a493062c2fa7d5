// Checks the direction of imports. Biome checks for cycles.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { importFault } from "./lib/import-rules.js";
import { fail, root } from "./lib/run.js";

const RELATIVE_IMPORT =
  /\b(?:import|export)\b(?<type> type\b)?(?:[^"';()]*?from | ?\(?\s*)"(?<path>\.[^"]*)"/g;

const source = join(root, "src");
const isProductCode = (file) => /\.tsx?$/.test(file) && !/\.test\.|(^|\/)testing\//.test(file);

const faults = [];
for (const file of readdirSync(source, { recursive: true }).filter(isProductCode)) {
  for (const { groups } of readFileSync(join(source, file), "utf8").matchAll(RELATIVE_IMPORT)) {
    const fault = importFault(file, join(dirname(file), groups.path), { typesOnly: Boolean(groups.type) });
    if (fault) faults.push(`src/${file} imports ${groups.path}: ${fault}`);
  }
}
if (faults.length > 0) fail(faults.join("\n"));
