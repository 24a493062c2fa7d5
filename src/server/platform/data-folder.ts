import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { errorCode, OperatorError } from "./errors.ts";
import { isRoot, processStartTime } from "./processes.ts";

export type SiteKind = "site" | "demo";

const identitySchema = z.object({
  kind: z.enum(["site", "demo"]),
  /** Signs login cookies. */
  secret: z.string().min(32),
});

export interface DataFolder extends z.infer<typeof identitySchema> {
  path: string;
}

const IDENTITY_FILE = "site.json";
const LOCK_FILE = "site.lock";

export function defaultDataPath(kind: SiteKind): string {
  const name = kind === "demo" ? "versus-demo" : "versus";
  // PostgreSQL won't run as root, and its own user can't reach into root's home.
  if (isRoot()) return join("/var/lib", name);
  return join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), name);
}

/** Creates a file whole, or returns false if it exists. Of several racing processes, one wins. */
function createOnce(path: string, content: string): boolean {
  const draft = `${path}.${process.pid}.draft`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft);
  }
}

function readIdentity(folder: string) {
  const file = join(folder, IDENTITY_FILE);
  const text = readFileSync(file, "utf8");
  try {
    return identitySchema.parse(JSON.parse(text));
  } catch {
    throw new OperatorError(`${file} is damaged: restore it from a backup.`);
  }
}

export function isDataFolder(path: string): boolean {
  return existsSync(join(path, IDENTITY_FILE));
}

/** Opens a data folder, making it as `kindIfNew` when absent. */
export function openDataFolder(location: string, kindIfNew: SiteKind): DataFolder {
  const path = resolve(location);
  try {
    mkdirSync(path, { recursive: true });
    if (!isDataFolder(path)) {
      const identity = { kind: kindIfNew, secret: randomBytes(32).toString("base64url") };
      createOnce(join(path, IDENTITY_FILE), `${JSON.stringify(identity, null, 2)}\n`);
    }
    return { path, ...readIdentity(path) };
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    throw new OperatorError(
      `Versus can't use ${path} as its data folder (${code}): choose another with --data.`,
    );
  }
}

/** The running process that holds the folder, if any. A lock left by a dead one doesn't count. */
export function folderHolder(folder: string): number | null {
  const file = join(folder, LOCK_FILE);
  if (!existsSync(file)) return null;
  const [pid, startTime] = readFileSync(file, "utf8").split("\n");
  return processStartTime(Number(pid)) === startTime ? Number(pid) : null;
}

/** Takes the folder for this process and returns the way to release it, or null if another has it. */
export function lockFolder(folder: string): (() => void) | null {
  const file = join(folder, LOCK_FILE);
  const release = () => rmSync(file, { force: true });
  const take = () => createOnce(file, `${process.pid}\n${processStartTime(process.pid)}`);
  if (take()) return release;
  if (folderHolder(folder)) return null;
  release();
  return take() ? release : null;
}
