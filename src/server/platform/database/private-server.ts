// Starts, watches and stops the private PostgreSQL. It listens on a Unix socket only.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { OperatorError } from "../errors.ts";
import { tieToProcess } from "../leftovers.ts";
import type { Log } from "../log.ts";
import { processStartTime } from "../processes.ts";
import { type Cluster, clusterPath, DATABASE_USER, prepareCluster } from "./cluster.ts";

const SOCKET_NAME = ".s.PGSQL.5432";
const MAX_SOCKET_PATH_BYTES = 100;
const POLL_MS = 25;
const RETRY_MS = 250;
/** A killed server's helpers hold its memory for a moment, and a new one fails until they go. */
const RETRY_WINDOW_MS = 10_000;
const BASE_CONNECTIONS = 100;
/** Its pools and its listener, with room for a dead process's connections to linger. */
const CONNECTIONS_PER_EXTRA_PROCESS = 20;

export interface DatabaseServer {
  url: string;
  stop(): Promise<void>;
}

export interface ServerOptions {
  /** How many processes will use it. */
  processes?: number;
  /** Started for one command, and so stopped even if that is killed. */
  isTemporary?: boolean;
}

const urlFor = (socketFolder: string) =>
  `postgres://${DATABASE_USER}@localhost:5432/postgres?host=${encodeURIComponent(socketFolder)}`;

function readPidFile(path: string) {
  try {
    const lines = readFileSync(join(path, "postmaster.pid"), "utf8").split("\n");
    return { pid: Number(lines[0]), socketFolder: lines[4] ?? "", isReady: lines[7]?.trim() === "ready" };
  } catch {
    return null;
  }
}

/** The server that runs on these files. A pid may have been reused, so the socket is the proof. */
async function findRunning(path: string) {
  const server = readPidFile(path);
  if (!server) return null;
  const socket = connect(join(server.socketFolder, SOCKET_NAME));
  try {
    await once(socket, "connect");
    return server;
  } catch {
    return null;
  } finally {
    socket.destroy();
  }
}

/** The address of the private database that another process is running, if it is up. */
export async function findPrivateServer(dataFolder: string): Promise<string | null> {
  const server = await findRunning(clusterPath(dataFolder));
  return server?.isReady ? urlFor(server.socketFolder) : null;
}

async function shutDown(pid: number): Promise<void> {
  if (!processStartTime(pid)) return;
  // SIGINT is PostgreSQL's fast, clean shutdown.
  process.kill(pid, "SIGINT");
  while (processStartTime(pid)) await sleep(POLL_MS);
}

function chooseSocketFolder({ path, owner }: Cluster): string {
  const fits = Buffer.byteLength(join(path, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES;
  // PostgreSQL reads this setting as a list, in which commas and quotes are syntax.
  if (fits && !/[,"]/.test(path)) return path;
  const folder = mkdtempSync("/tmp/versus-socket-");
  if (owner) chownSync(folder, owner.uid, owner.gid);
  return folder;
}

function spawnServer(
  { path, programs, owner }: Cluster,
  socketFolder: string,
  { processes = 1, isTemporary }: ServerOptions,
): ChildProcess {
  const connections = BASE_CONNECTIONS + (processes - 1) * CONNECTIONS_PER_EXTRA_PROCESS;
  const settings = [
    `max_connections=${connections}`,
    "listen_addresses=",
    "port=5432",
    "timezone=UTC",
    "jit=off",
    "log_checkpoints=off",
  ];
  const args = ["-D", path, "-k", socketFolder, ...settings.flatMap((setting) => ["-c", setting])];
  const logFile = openSync(`${path}.log`, "a", 0o600);
  // Detached, so that Ctrl-C reaches only Versus, which finishes its writes and then stops this.
  const child = spawn(join(programs, "postgres"), args, {
    ...owner,
    cwd: "/",
    detached: true,
    stdio: ["ignore", logFile, logFile],
  });
  closeSync(logFile);
  if (isTemporary) tieToProcess(child);
  return child;
}

const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

async function launch(
  cluster: Cluster,
  socketFolder: string,
  options: ServerOptions,
  isWanted: () => boolean,
): Promise<ChildProcess> {
  const giveUpAt = Date.now() + RETRY_WINDOW_MS;
  do {
    const child = spawnServer(cluster, socketFolder, options);
    while (isRunning(child)) {
      const state = readPidFile(cluster.path);
      if (state?.isReady && state.pid === child.pid) return child;
      await sleep(POLL_MS);
    }
    await sleep(RETRY_MS);
  } while (isWanted() && Date.now() < giveUpAt);
  const lastWords = readFileSync(`${cluster.path}.log`, "utf8")
    .match(/(?<=FATAL: +)\S.*/g)
    ?.at(-1);
  throw new OperatorError(
    `PostgreSQL did not start (${lastWords ?? "no reason given"}): see ${cluster.path}.log.`,
  );
}

/** The caller must hold the data folder's lock. */
export async function startPrivateServer(
  dataFolder: string,
  log: Log,
  options: ServerOptions = {},
): Promise<DatabaseServer> {
  const cluster = prepareCluster(dataFolder);
  const orphan = await findRunning(cluster.path);
  if (orphan) await shutDown(orphan.pid);

  const socketFolder = chooseSocketFolder(cluster);
  let stopping = false;
  const isWanted = () => !stopping && existsSync(cluster.path);

  async function launchWatched(): Promise<ChildProcess> {
    const child = await launch(cluster, socketFolder, options, isWanted);
    child.once("exit", (code, signal) => {
      if (!isWanted()) return;
      log.error({ code, signal }, "PostgreSQL stopped; starting it again");
      current = relaunch();
    });
    return child;
  }

  /** Never gives up: a full disk may be cleared hours later, and nothing else would start it then. */
  async function relaunch(): Promise<ChildProcess | null> {
    while (isWanted()) {
      try {
        return await launchWatched();
      } catch (err) {
        if (!isWanted()) break;
        log.error({ err }, "PostgreSQL is not back yet; still trying");
        await sleep(RETRY_MS);
      }
    }
    return null;
  }

  let current: Promise<ChildProcess | null> = launchWatched();
  await current;

  return {
    url: urlFor(socketFolder),
    async stop() {
      stopping = true;
      const child = await current;
      if (child?.pid && isRunning(child)) await shutDown(child.pid);
      if (socketFolder !== cluster.path) rmSync(socketFolder, { recursive: true, force: true });
    },
  };
}
