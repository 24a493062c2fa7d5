import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The path of a command that a package installed. */
export const tool = (name) => join(root, "node_modules", ".bin", name);

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command in the project's root, and ends this process if it fails. */
export function run(command, args, env = process.env) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: "inherit" });
  if (error) fail(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs npm scripts side by side. Once all have ended, ends this process if one failed. */
export async function runScripts(...names) {
  const start = (name) => spawn("npm", ["run", name], { cwd: root, stdio: "inherit" });
  const endings = await Promise.all(names.map((name) => once(start(name), "exit")));
  if (endings.some(([status]) => status !== 0)) process.exit(1);
}
