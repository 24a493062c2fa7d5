// Uploads and renders whose encodes take longer than the time in which a dead worker's job is freed.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Media } from "../../src/contract/api/media.ts";
import type { Platform } from "../../src/server/platform/platform.ts";
import { findOnPath } from "../../src/server/platform/programs/catalogue.ts";
import type { Caller } from "./caller.ts";
import type { Person } from "./people.ts";
import { until } from "./service.ts";

const ENCODE_SECONDS = 12;
/** Longer than all of an upload's tries, whose pauses come to ten minutes. */
const SETTLING_MS = 900_000;
const UPLOADERS = 2;

export class SlowEncodes {
  /** Put it first on the workers' PATH. */
  readonly folder: string;
  readonly #accepted: number[] = [];
  readonly #rendered: number[] = [];
  #retried = 0;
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

  get counts() {
    return { uploads: this.#accepted.length, renders: this.#rendered.length, retried: this.#retried };
  }

  /** How many encodes have begun. */
  get begun(): number {
    return readFileSync(this.#runs, "utf8").split("\n").length - 1;
  }

  /** Keeps a few uploads under way, each followed by a render of it, until `leave` is called. */
  keepUploading(people: Person[], nodes: string[], caller: Caller): Promise<unknown> {
    return caller.keepDoing(UPLOADERS, ENCODE_SECONDS * 1_000, async (lane) => {
      if (this.#isLeaving) return;
      const person = people[lane] as Person;
      const id = await this.send(person, String(nodes[lane % nodes.length])).catch(() => null);
      if (id) await this.#render(person, id, caller);
    });
  }

  leave(): void {
    this.#isLeaving = true;
  }

  async send({ cookie }: Person, node: string): Promise<number> {
    const body = new FormData();
    body.set("file", new Blob([readFileSync(this.#clip)]), "clip.webm");
    const reply = await fetch(`${node}/api/media`, { method: "POST", headers: { cookie }, body });
    if (!reply.ok) throw new Error(`An upload got ${reply.status}.`);
    const { id } = (await reply.json()) as Media;
    this.#accepted.push(id);
    return id;
  }

  async #render(owner: Person, mediaId: number, caller: Caller): Promise<void> {
    await this.#settle(owner, mediaId, caller);
    const edit = { clips: [{ mediaId }, { mediaId }], texts: [{ text: "Chaos" }] };
    const { id } = (await caller.ask<Media>(owner, "/api/media/render", edit)).body;
    this.#rendered.push(id);
    await this.#settle(owner, id, caller);
  }

  /** The site gives up on a file whose every try was cut off, in case it is the cause. Its owner then presses Retry. */
  async #settle(owner: Person, id: number, caller: Caller): Promise<void> {
    const path = `/api/media/${id}`;
    const { status, errorCode } = await caller.poll<Media>(path, (media) => media.status !== "processing", {
      reader: owner,
      limitMs: SETTLING_MS,
    });
    if (status === "ready") return;
    if (errorCode !== "gave_up") throw new Error(`Upload ${id} failed with ${errorCode}.`);
    this.#retried++;
    await caller.ask(owner, `${path}/retry`, {}, { onRetry: [409] });
    await this.#settle(owner, id, caller);
  }

  /** Waits for every accepted upload and render to settle, and names those that didn't become ready. */
  async audit({ db }: Platform): Promise<string[]> {
    const accepted = [...this.#accepted, ...this.#rendered];
    const uploads = await until(
      "the uploads to be processed",
      async () => {
        const rows = await db
          .selectFrom("media")
          .select(["id", "status"])
          .where("id", "in", accepted)
          .execute();
        return rows.every(({ status }) => status !== "processing") ? rows : null;
      },
      500,
    );
    const lost = accepted.filter((id) => uploads.find((upload) => upload.id === id)?.status !== "ready");
    // Nothing else on the site is as long as the clip twice over.
    const renders = await db
      .selectFrom("media")
      .select("id")
      .where((eb) => eb.between("durationSeconds", 1.5, 2.5))
      .execute();
    const doubles = renders.filter(({ id }) => !this.#rendered.includes(id));
    return [
      ...lost.map((id) => `Upload ${id} was accepted, and never became ready.`),
      ...(renders.length < this.#rendered.length ? ["Some renders have the wrong length."] : []),
      ...doubles.map(({ id }) => `Render ${id} is a double.`),
    ];
  }

  get #clip(): string {
    return join(this.folder, "clip.webm");
  }

  get #runs(): string {
    return join(this.folder, "runs");
  }
}
