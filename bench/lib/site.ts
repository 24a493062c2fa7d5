// A real site in a process of its own, on a throwaway data folder, with one account signed in.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const exec = promisify(execFile);

export interface BenchSite {
  pid: number;
  origin: string;
  /** The account's login. */
  cookie: string;
  /** For the benchmark's own files. */
  folder: string;
  send(path: string, init?: RequestInit): Promise<Response>;
  residentMegabytes(): Promise<number>;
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

export async function withSite(port: string, use: (site: BenchSite) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "versus-bench-"));
  // Under root, PostgreSQL runs as another user, who must be able to pass.
  await chmod(folder, 0o755);
  const main = join(import.meta.dirname, "../../dist/cli/main.js");
  const server = spawn(process.execPath, [main, "serve", "--port", port, "--data", join(folder, "data")], {
    // Away from any `.env` and from the environment's settings, so that it can't reach a real database.
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, LOG_LEVEL: "error" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const origin = `http://127.0.0.1:${port}`;
  let cookie = "";

  async function send(path: string, init: RequestInit = {}): Promise<Response> {
    const response = await fetch(origin + path, { ...init, headers: { cookie, origin, ...init.headers } });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response;
  }

  async function residentMegabytes(): Promise<number> {
    return Number((await exec("ps", ["-o", "rss=", "-p", String(server.pid)])).stdout) / 1024;
  }

  try {
    // It greets once it listens.
    await Promise.race([once(server.stdout, "data"), exited]);
    if (server.exitCode !== null) throw new Error("The site did not start.");
    const { headers } = await send("/api/auth/sign-up/email", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(ACCOUNT),
    });
    cookie = headers
      .getSetCookie()
      .map((header) => header.split(";")[0])
      .join("; ");
    await use({ pid: Number(server.pid), origin, cookie, folder, send, residentMegabytes });
  } finally {
    server.kill("SIGTERM");
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
}
