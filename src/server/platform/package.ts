import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const findRoot = (folder: string): string =>
  existsSync(join(folder, "package.json")) ? folder : findRoot(dirname(folder));

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The path of a file that ships with Versus. */
export const packagePath = (...parts: string[]) => join(root, ...parts);

/** Node's arguments to run one of the programs listed in vite.server.config.ts, from source if this is. */
export function programArguments(path: string): string[] {
  const isSource = import.meta.url.endsWith(".ts");
  return isSource
    ? ["--import", "tsx", packagePath("src", `${path}.ts`)]
    : [packagePath("dist", `${path}.js`)];
}

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
