import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import pg from "pg";
import { findPrivateServer } from "../../src/server/platform/database/private-server.ts";
import { moveClockSql, moveJobsSql } from "../../src/server/testing/clock.ts";
import { freePort } from "../../src/server/testing/ports.ts";

const VERSUS = "dist/cli/main.js";

/** The built product, started as an operator would start it. */
export class Site {
  #clockOffsetSeconds = 0;
  #files = 0;

  static async start({ command = "serve", env = {} } = {}) {
    const scratch = mkdtempSync(join(tmpdir(), "versus-browser-"));
    chmodSync(scratch, 0o755);
    const port = await freePort();
    const site = Object.assign(new Site(), {
      command,
      env,
      port,
      scratch,
      data: join(scratch, "data"),
      url: `http://127.0.0.1:${port}`,
    });
    await site.boot();
    return site;
  }

  async boot() {
    const args = [VERSUS, this.command, "--data", this.data, "--port", String(this.port)];
    const env = { ...process.env, DATABASE_URL: "", PUBLIC_URL: "", LOG_LEVEL: "error", ...this.env };
    this.process = spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "inherit"] });
    const isReady = () =>
      fetch(`${this.url}/api/ready`).then(
        ({ ok }) => ok,
        () => false,
      );
    const hasSettled = async () => this.process.exitCode !== null || (await isReady());
    await expect.poll(hasSettled, { timeout: 90_000, intervals: [100] }).toBe(true);
    expect(this.process.exitCode, "the site exited while starting").toBeNull();
  }

  async halt() {
    if (this.process.exitCode !== null) return;
    this.process.kill("SIGTERM");
    await once(this.process, "exit");
  }

  async remove() {
    await this.halt();
    rmSync(this.scratch, { recursive: true, force: true });
  }

  /** Runs a `versus` command on this site, and returns what it printed. */
  async run(...args) {
    const { stdout } = await promisify(execFile)(process.execPath, [VERSUS, ...args, "--data", this.data]);
    return stdout;
  }

  async moveClock(seconds) {
    this.#clockOffsetSeconds += seconds;
    const database = new pg.Client(await findPrivateServer(this.data));
    await database.connect();
    await database
      .query(`${moveClockSql(this.#clockOffsetSeconds)}; ${moveJobsSql(seconds)}`)
      .finally(() => database.end());
  }

  /** Makes a file with ffmpeg. The name's extension chooses the container. */
  async generate(name, args) {
    const path = join(this.scratch, `${++this.#files}-${name}`);
    await promisify(execFile)("ffmpeg", ["-v", "error", ...args.split(" "), path]);
    return path;
  }

  clip(name = "clip.mp4") {
    return this.generate(name, "-f lavfi -i testsrc2=180x320:d=2:r=15 -f lavfi -i sine=d=2 -pix_fmt yuv420p");
  }
}
