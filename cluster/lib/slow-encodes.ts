// Uploads whose encodes take longer than the time in which a dead worker's job is freed.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Platform } from "../../src/server/platform/platform.ts";
import { findOnPath } from "../../src/server/platform/programs/catalogue.ts";
import type { Person } from "./people.ts";
import { until } from "./service.ts";

const ENCODE_SECONDS = 12;
const UPLOADERS = 2;

export class SlowEncodes {
  /** Put it first on the workers' PATH. */
  readonly folder: string;
  readonly #accepted: number[] = [];
  #isLeaving = false;

  constructor(folder: string) {
    this.folder = folder;
    mkdirSync(folder);
    const ffmpeg = String(findOnPath("ffmpeg"));
    execFileSync(ffmpeg, [..."-v error -f lavfi -i testsrc2=96x160:d=1 -c:v libvpx".split(" "), this.#clip]);
    const script = `case "$*" in *libx264*) echo >> ${this.#runs}; sleep ${ENCODE_SECONDS};; esac`;
    writeFileSync(join(folder, "ffmpeg"), `#!/bin/sh\n${script}\nexec ${ffmpeg} "$@"\n`, { mode: 0o755 });
    writeFileSync(this.#runs, "");
  }

  get count(): number {
    return this.#accepted.length;
  }

  /** How many encodes have begun. */
  get begun(): number {
    return readFileSync(this.#runs, "utf8").split("\n").length - 1;
  }

  /** Keeps a few uploads under way until `leave` is called. */
  keepUploading(people: Person[], nodes: string[]): Promise<unknown> {
    const upload = async (person: Person, node: string) => {
      while (!this.#isLeaving) {
        await this.send(person, node).catch(() => {});
        await sleep(ENCODE_SECONDS * 3_000);
      }
    };
    return Promise.all(
      people.slice(0, UPLOADERS).map((person, n) => upload(person, String(nodes[n % nodes.length]))),
    );
  }

  leave(): void {
    this.#isLeaving = true;
  }

  async send({ cookie }: Person, node: string): Promise<void> {
    const body = new FormData();
    body.set("file", new Blob([readFileSync(this.#clip)]), "clip.webm");
    const reply = await fetch(`${node}/api/media`, { method: "POST", headers: { cookie }, body });
    if (!reply.ok) throw new Error(`An upload got ${reply.status}.`);
    this.#accepted.push(((await reply.json()) as { id: number }).id);
  }

  /** Waits for every accepted upload to settle, and names those that didn't become ready. */
  async audit({ db }: Platform): Promise<string[]> {
    const uploads = await until(
      "the uploads to be processed",
      async () => {
        const rows = await db
          .selectFrom("media")
          .select(["id", "status"])
          .where("id", "in", this.#accepted)
          .execute();
        return rows.every(({ status }) => status !== "processing") ? rows : null;
      },
      500,
    );
    const lost = this.#accepted.filter(
      (id) => uploads.find((upload) => upload.id === id)?.status !== "ready",
    );
    return lost.map((id) => `Upload ${id} was accepted, and never became ready.`);
  }

  get #clip(): string {
    return join(this.folder, "clip.webm");
  }

  get #runs(): string {
    return join(this.folder, "runs");
  }
}
