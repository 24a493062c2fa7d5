import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import pg from "pg";
import { findPrivateServer } from "../../src/server/platform/database/private-server.ts";
import { freePort } from "../../src/server/platform/ports.ts";
import { moveClockSql, moveJobsSql } from "../../src/server/testing/clock.ts";
import { skipDiskSyncs } from "../../src/server/testing/disk-syncs.ts";
import { Uploads } from "./uploads.ts";

const VERSUS = "dist/cli/main.js";

/** The built product, started as an operator would start it. */
export class Site {
  #clockOffsetSeconds = 0;
  #files = new Map();
  #database;
  /** What it has printed. */
  output = "";
  uploads = new Uploads(this);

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
    await skipDiskSyncs(site);
    return site;
  }

  async boot() {
    const args = [VERSUS, this.command, "--data", this.data, "--port", String(this.port)];
    const env = {
      ...process.env,
      DATABASE_URL: "",
      PUBLIC_URL: "",
      LOG_LEVEL: "error",
      SUSPECT_RESULTS: "stand",
      // Journeys move the clock past the night.
      BACKUP_NIGHTLY: "off",
      ...this.env,
    };
    this.process = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    this.process.stdout.on("data", (text) => {
      this.output += text;
    });
    const isReady = () =>
      fetch(`${this.url}/api/ready`).then(
        ({ ok }) => ok,
        () => false,
      );
    const hasSettled = async () => this.process.exitCode !== null || (await isReady());
    await expect.poll(hasSettled, { timeout: 90_000, intervals: [100] }).toBe(true);
    expect(this.process.exitCode, "the site exited while starting").toBeNull();
    this.#database = new pg.Pool({ connectionString: await findPrivateServer(this.data), max: 1 });
  }

  async halt() {
    if (this.process.exitCode !== null) return;
    await this.#database.end();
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

  query(text, values) {
    return this.#database.query(text, values);
  }

  /** A time this far ahead by the site's clock, which earlier tests may have moved. */
  timeIn(seconds) {
    return new Date(Date.now() + (this.#clockOffsetSeconds + seconds) * 1000).toISOString();
  }

  async moveClock(seconds) {
    this.#clockOffsetSeconds += seconds;
    await this.query(`${moveClockSql(this.#clockOffsetSeconds)}; ${moveJobsSql(seconds)}`);
  }

  /** Makes a file with ffmpeg, once. The name's extension chooses the container. */
  generate(name, args) {
    const key = `${args} ${name}`;
    if (!this.#files.has(key)) {
      const path = join(this.scratch, `${this.#files.size + 1}-${name}`);
      const making = promisify(execFile)("ffmpeg", ["-v", "error", ...args.split(" "), path]);
      this.#files.set(
        key,
        making.then(() => path),
      );
    }
    return this.#files.get(key);
  }

  /** Few frames a second, since the browser draws each one in software. */
  clip(name = "clip.mp4") {
    return this.generate(name, "-f lavfi -i testsrc2=180x320:d=2:r=4 -f lavfi -i sine=d=2 -pix_fmt yuv420p");
  }
}
