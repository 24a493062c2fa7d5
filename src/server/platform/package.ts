import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// src/ and dist/ lie at the same depth, so this holds for both.
const root = fileURLToPath(new URL("../../..", import.meta.url));

/** The path of a file that ships with Versus. */
export const packagePath = (...parts: string[]) => join(root, ...parts);

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
