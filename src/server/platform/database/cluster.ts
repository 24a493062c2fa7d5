// The files of the private PostgreSQL: which programs can open them, who owns them, and making them.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { OperatorError } from "../errors.ts";
import { isRoot } from "../processes.ts";
import { majorVersionOf, postgresFolders, requirePrograms } from "../programs/index.ts";

export const DATABASE_USER = "versus";
const OLDEST_VERSION = 15;

export interface Cluster {
  path: string;
  /** The folder that holds `postgres` and `initdb`. */
  programs: string;
  /** Who runs PostgreSQL when Versus runs as root. */
  owner?: { uid: number; gid: number };
}

export const clusterPath = (dataFolder: string) => join(dataFolder, "postgres");

const majorVersion = (programs: string) => majorVersionOf(join(programs, "postgres"));

function choosePrograms(path: string): string {
  requirePrograms(["postgres"]);
  const versionFile = join(path, "PG_VERSION");
  if (!existsSync(versionFile)) {
    const recent = postgresFolders().find((folder) => majorVersion(folder) >= OLDEST_VERSION);
    if (recent) return recent;
    throw new OperatorError(
      `Versus needs PostgreSQL ${OLDEST_VERSION} or later, and the installed one is older.`,
    );
  }
  const version = Number(readFileSync(versionFile, "utf8"));
  const matching = postgresFolders().find((folder) => majorVersion(folder) === version);
  if (matching) return matching;
  throw new OperatorError(
    `The database in ${path} was made by PostgreSQL ${version}: install that version to open it.`,
  );
}

function unprivilegedUser(path: string): NonNullable<Cluster["owner"]> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && existing.uid !== 0) return { uid: existing.uid, gid: existing.gid };
  if (existing) {
    throw new OperatorError(
      `PostgreSQL can't open files that root owns: run \`chown -R postgres: ${path}\`.`,
    );
  }
  for (const name of ["postgres", "nobody"]) {
    const [uid, gid] = ["-u", "-g"].map((flag) => Number(spawnSync("id", [flag, name]).stdout));
    if (uid && gid) return { uid, gid };
  }
  throw new OperatorError(
    "PostgreSQL can't run as root and there is no postgres user: run Versus as an ordinary user.",
  );
}

/** Lets PostgreSQL's user pass through the data folder. It still can't list it or read its files. */
function letOwnerThrough(dataFolder: string, owner: Cluster["owner"]): void {
  chmodSync(dataFolder, statSync(dataFolder).mode | 0o001);
  if (spawnSync("test", ["-x", dataFolder], { ...owner, cwd: "/" }).status === 0) return;
  throw new OperatorError(
    `PostgreSQL can't run as root, and its own user can't enter ${dirname(dataFolder)}: choose a data folder outside it, such as --data /var/lib/versus.`,
  );
}

function utf8Locale(): string {
  const installed = spawnSync("locale", ["-a"], { encoding: "utf8" }).stdout?.split("\n") ?? [];
  const preferred = [/^C\.utf-?8$/i, /^en_US\.utf-?8$/i, /\.utf-?8$/i];
  return preferred.flatMap((pattern) => installed.filter((name) => pattern.test(name)))[0] ?? "C.UTF-8";
}

function initialise({ path, programs, owner }: Cluster): void {
  // Made aside and renamed, so that a start cut short leaves no half-made database.
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  if (owner) chownSync(draft, owner.uid, owner.gid);
  // Trust is safe here: the only way in is a socket in a folder that its owner alone can enter.
  const flags = ["--auth=trust", "--encoding=UTF8", `--locale=${utf8Locale()}`, "--data-checksums"];
  const args = ["--pgdata", draft, "--username", DATABASE_USER, ...flags];
  const { status, stderr } = spawnSync(join(programs, "initdb"), args, {
    ...owner,
    cwd: "/",
    encoding: "utf8",
  });
  if (status !== 0) {
    const cause = stderr?.match(/(?<=(FATAL|error): +)\S.*/)?.[0] ?? stderr?.trim();
    throw new OperatorError(`PostgreSQL could not create its database (${cause}).`);
  }
  renameSync(draft, path);
}

/** Finds the data folder's database files, creating them on first use. */
export function prepareCluster(dataFolder: string): Cluster {
  const path = clusterPath(dataFolder);
  const cluster: Cluster = { path, programs: choosePrograms(path) };
  if (isRoot()) {
    cluster.owner = unprivilegedUser(path);
    letOwnerThrough(dataFolder, cluster.owner);
  }
  if (!existsSync(path)) initialise(cluster);
  return cluster;
}
