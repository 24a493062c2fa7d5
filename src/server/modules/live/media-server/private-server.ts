// Keeps a MediaMTX of the site's own running. Of several processes on one data folder, one runs it for all.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lockFolder } from "../../../platform/data-folder.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PROGRAMS, type Run, runTethered } from "../../../platform/programs/index.ts";
import { configure, type Exposure } from "./configuration.ts";
import { choosePorts, type Ports, readPorts } from "./ports.ts";

const START_LIMIT_MS = 15_000;
const START_CHECK_MS = 50;
/** A server that can't start is not tried again sooner than this. */
const RETRY_MS = 5_000;

export class PrivateServer {
  readonly #platform: Platform;
  readonly #exposure: Exposure;
  readonly #answers: (ports: Ports) => Promise<boolean>;
  readonly #folder: string;
  #release: (() => void) | null = null;
  #run?: Run;
  #started?: Promise<Ports>;
  /** When `#started` stops being the answer. */
  #isStale = () => true;
  #isStopped = false;

  constructor(platform: Platform, exposure: Exposure, answers: (ports: Ports) => Promise<boolean>) {
    this.#platform = platform;
    this.#exposure = exposure;
    this.#answers = answers;
    this.#folder = join(platform.folder.path, "live");
  }

  /** The ports of a server that is running, which it starts or restarts if need be. */
  ensure(): Promise<Ports> {
    if (!this.#started || this.#isStale()) this.#started = this.#start();
    return this.#started;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#started?.catch(() => null);
    await this.#run?.stop();
    this.#release?.();
  }

  async #start(): Promise<Ports> {
    this.#isStale = () => false;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      if (this.#isStopped) throw new Error("The site is stopping.");
      this.#release ??= lockFolder(this.#folder);
      if (this.#release) await this.#launch();
      const ports = await this.#awaitAnswer();
      const run = this.#run;
      // Another process's server is looked up again now and then, so that this one can take over.
      if (run) this.#isStale = () => run.hasEnded;
      else this.#expireSoon();
      return ports;
    } catch (err) {
      if (!this.#isStopped) this.#platform.log.error({ err }, "could not start MediaMTX");
      await this.#run?.stop();
      this.#run = undefined;
      this.#expireSoon();
      throw err;
    }
  }

  #expireSoon(): void {
    const expiresAt = Date.now() + RETRY_MS;
    this.#isStale = () => Date.now() > expiresAt;
  }

  async #launch(): Promise<void> {
    const { settings, log } = this.#platform;
    if (this.#run) log.warn({ lastWords: this.#run.lastWords }, "MediaMTX ended, so it is being restarted");
    const program = PROGRAMS.mediamtx.find();
    if (!program) throw new Error("It isn't installed.");
    const fixed = { rtmp: settings.LIVE_RTMP_PORT, webrtc: settings.LIVE_WEBRTC_PORT };
    const ports = await choosePorts(this.#folder, this.#exposure.listenOn, fixed);
    const file = join(this.#folder, "mediamtx.yml");
    const configuration = configure(this.#folder, ports, this.#exposure);
    await writeFile(file, JSON.stringify(configuration, null, 2), { mode: 0o600 });
    this.#run = runTethered([program, file], log);
  }

  async #awaitAnswer(): Promise<Ports> {
    const deadline = Date.now() + START_LIMIT_MS;
    while (Date.now() < deadline && !this.#isStopped && !this.#run?.hasEnded) {
      await sleep(START_CHECK_MS);
      const ports = await readPorts(this.#folder);
      if (ports && (await this.#answers(ports))) return ports;
    }
    throw new Error(this.#run?.lastWords || "It didn't answer.");
  }
}
