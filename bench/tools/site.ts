// A real site in a process of its own, on a throwaway data folder, with one account signed in.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { findPrivateServer } from "../../src/server/platform/database/private-server.ts";

export const MAIN = join(import.meta.dirname, "../../dist/cli/main.js");
export const exec = promisify(execFile);

export interface BenchSite {
  pid: number;
  origin: string;
  /** The account's login. */
  cookie: string;
  /** For the benchmark's own files. */
  folder: string;
  send(path: string, init?: RequestInit): Promise<Response>;
  /** For seeding, which through the API would take hours. */
  database: pg.Pool;
  databaseUrl: string;
  residentMegabytes(): Promise<number>;
  /** Stops the site and its database, and gives the seconds from starting again to being ready. */
  restart(): Promise<number>;
}

const TICKS_PER_SECOND = 100;
const ACCOUNT = {
  email: "bench@example.com",
  password: "only for measuring",
  name: "Bench",
  username: "bench",
  birthDate: "1990-01-01",
};

export async function until(isDone: () => Promise<boolean>, intervalMs = 50): Promise<void> {
  while (!(await isDone())) await sleep(intervalMs);
}

/** A process's own CPU time and that of its ended children. Only Linux tells; elsewhere it is NaN. */
async function cpuSeconds(pid: number): Promise<number> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8").catch(() => null);
  if (!stat) return Number.NaN;
  const ticks = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(11, 15);
  return ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_PER_SECOND;
}

export async function timeTaken(pid: number, work: () => Promise<unknown>) {
  const [start, cpuAtStart] = [performance.now(), await cpuSeconds(pid)];
  await work();
  return { clock: (performance.now() - start) / 1000, cpu: (await cpuSeconds(pid)) - cpuAtStart };
}

async function startServer(folder: string, port: string, command: string[]) {
  const flags = process.env.BENCH_NODE_FLAGS?.split(" ") ?? [];
  const args = [...flags, MAIN, ...command, "--port", port, "--data", join(folder, "data")];
  const server = spawn(process.execPath, args, {
    // Away from any `.env` and from the environment's settings, so that it can't reach a real database.
    cwd: folder,
    // A crowd comes from many addresses, which a loopback client can only claim through a proxy's header.
    env: {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      LOG_LEVEL: "error",
      TRUST_PROXY: "1",
      SUSPECT_RESULTS: "stand",
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  // It greets once it listens.
  await Promise.race([once(server.stdout, "data"), exited]);
  if (server.exitCode !== null) throw new Error("The site did not start.");
  return {
    pid: Number(server.pid),
    async stop() {
      server.kill("SIGTERM");
      await exited;
    },
  };
}

async function request(url: URL, init: RequestInit, cookie: string): Promise<Response> {
  const response = await fetch(url, { ...init, headers: { cookie, origin: url.origin, ...init.headers } });
  if (!response.ok) throw new Error(`${url.pathname}: ${response.status} ${await response.text()}`);
  return response;
}

/** A POST of JSON, as the site's account unless another's cookie is given. */
export const posting = (body: unknown, cookie?: string): RequestInit => ({
  method: "POST",
  headers: { "content-type": "application/json", ...(cookie && { cookie }) },
  body: JSON.stringify(body),
});

export async function withSite<Result>(
  port: string,
  use: (site: BenchSite) => Promise<Result>,
  command = ["serve"],
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "versus-bench-"));
  // Under root, PostgreSQL runs as another user, who must be able to pass.
  await chmod(folder, 0o755);
  const origin = `http://127.0.0.1:${port}`;
  let server = await startServer(folder, port, command);
  const databaseUrl = String(await findPrivateServer(join(folder, "data")));
  const database = new pg.Pool({ connectionString: databaseUrl, idleTimeoutMillis: 1_000 }).on(
    "error",
    () => {},
  );

  try {
    const { headers } = await request(new URL("/api/auth/sign-up/email", origin), posting(ACCOUNT), "");
    const cookies = headers.getSetCookie().map((header) => header.split(";")[0]);
    const cookie = cookies.join("; ");
    return await use({
      get pid() {
        return server.pid;
      },
      origin,
      cookie,
      folder,
      database,
      databaseUrl,
      send: (path, init = {}) => request(new URL(path, origin), init, cookie),
      async residentMegabytes() {
        return Number((await exec("ps", ["-o", "rss=", "-p", String(server.pid)])).stdout) / 1024;
      },
      async restart() {
        await server.stop();
        const start = performance.now();
        server = await startServer(folder, port, command);
        await request(new URL("/api/ready", origin), {}, "");
        return (performance.now() - start) / 1000;
      },
    });
  } finally {
    await database.end();
    await server.stop();
    await rm(folder, { recursive: true, force: true });
  }
}

/** The demo, once it has drawn its clips, which it does after it begins to listen. */
export function withDemo(port: string, use: (site: BenchSite) => Promise<void>): Promise<void> {
  const waiting =
    "select from graphile_worker.jobs where task_identifier = 'demo:render-clip' and attempts < max_attempts";
  async function useWhenDrawn(site: BenchSite): Promise<void> {
    await until(async () => (await site.database.query(waiting)).rowCount === 0, 1_000);
    await use(site);
  }
  return withSite(port, useWhenDrawn, ["demo"]);
}

type Time = Awaited<ReturnType<typeof timeTaken>>;

/** Prints one time as a share of another, and says whether that is within the budget by the clock. */
export function compareTimes(label: string, ours: Time, yardstick: Time, budget: number): boolean {
  const compare = (by: keyof Time) =>
    `${(ours[by] / yardstick[by]).toFixed(2)} (${ours[by].toFixed(1)} of ${yardstick[by].toFixed(1)} s)`;
  console.log(`${label}: ${compare("clock")} by the clock, ${compare("cpu")} in CPU; budget ${budget}`);
  return ours.clock / yardstick.clock <= budget;
}
