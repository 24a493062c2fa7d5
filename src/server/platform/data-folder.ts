import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { errorCode, OperatorError } from "./errors.ts";
import { isAbandoned, PROCESS_MARK } from "./leftovers.ts";
import { isRoot, processStartTime } from "./processes.ts";

export type SiteKind = "site" | "demo";

const identitySchema = z.object({
  kind: z.enum(["site", "demo"]),
  /** Signs login cookies. */
  secret: z.string().min(32),
});

type Identity = z.infer<typeof identitySchema>;

export interface DataFolder extends Identity {
  path: string;
}

const IDENTITY_FILE = "site.json";
const LOCK_FILE = "site.lock";
const UNFINISHED_FILE = "restore-unfinished";
/** A fresh disk has the first, and an operator may have written the second. */
const NOT_DATA = ["lost+found", ".env"];

export function defaultDataPath(kind: SiteKind): string {
  const name = kind === "demo" ? "versus-demo" : "versus";
  // PostgreSQL won't run as root, and its own user can't reach into root's home.
  if (isRoot()) return join("/var/lib", name);
  return join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), name);
}

/** Creates a file whole, or returns false if it exists. Of several racing processes, one wins. */
function createOnce(path: string, content: string): boolean {
  const draft = `${path}.${process.pid}.draft`;
  try {
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    linkSync(draft, path);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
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

const writeIdentity = (path: string, identity: Identity) =>
  createOnce(join(path, IDENTITY_FILE), `${JSON.stringify(identity, null, 2)}\n`);

function explainFolderError(error: unknown, path: string): unknown {
  const code = errorCode(error);
  if (!code) return error;
  return new OperatorError(
    `Versus can't use ${path} as its data folder (${code}): choose another with --data.`,
  );
}

/** Opens a data folder, making it as `kindIfNew` when absent. */
export function openDataFolder(location: string, kindIfNew: SiteKind): DataFolder {
  const path = resolve(location);
  if (existsSync(join(path, UNFINISHED_FILE))) {
    throw new OperatorError(`A restore into ${path} has not finished: run it again.`);
  }
  try {
    mkdirSync(path, { recursive: true });
    if (!isDataFolder(path)) {
      writeIdentity(path, { kind: kindIfNew, secret: randomBytes(32).toString("base64url") });
    }
    return { path, ...readIdentity(path) };
  } catch (error) {
    throw explainFolderError(error, path);
  }
}

/** For a restore. The folder becomes a data folder only if `fill` succeeds, and a second try starts afresh. */
export async function fillEmptyFolder(
  location: string,
  identity: Identity,
  fill: (folder: DataFolder) => Promise<void>,
): Promise<DataFolder> {
  const path = resolve(location);
  const contents = () => readdirSync(path).filter((name) => !NOT_DATA.includes(name));
  const marker = join(path, UNFINISHED_FILE);
  function empty(): void {
    // The marker goes last, so that this too can be cut short.
    const others = contents().filter((name) => name !== UNFINISHED_FILE);
    for (const name of [...others, UNFINISHED_FILE])
      rmSync(join(path, name), { recursive: true, force: true });
  }
  try {
    mkdirSync(path, { recursive: true });
    if (existsSync(marker) && isAbandoned(readFileSync(marker, "utf8"))) empty();
    if (contents().length > 0 || !createOnce(marker, PROCESS_MARK)) {
      throw new OperatorError(`${path} is not empty: restore into a new folder, named with --data.`);
    }
  } catch (error) {
    throw explainFolderError(error, path);
  }

  const folder = { path, ...identity };
  await fill(folder).catch((error) => {
    empty();
    throw error;
  });
  writeIdentity(path, identity);
  rmSync(marker);
  return folder;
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
