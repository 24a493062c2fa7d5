// A backup file is a tar archive, followed by one line that holds the SHA-256 of everything before it.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import tar from "tar-stream";
import { OperatorError } from "../errors.ts";
import { isAbandoned, PROCESS_MARK, removingAfter } from "../leftovers.ts";
import { syncToDisk } from "../storage/disk.ts";

const sealFor = (sha256: string) => `versus-backup sha256 ${sha256}\n`;
const SEAL_BYTES = sealFor("0".repeat(64)).length;
const SEAL = /^versus-backup sha256 [\da-f]{64}\n$/;
const DRAFT = ".partial";

export interface ArchiveWriter {
  addText(name: string, text: string): Promise<void>;
  addFile(name: string, path: string): Promise<void>;
}

async function* sealed(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  yield Buffer.from(sealFor(hash.digest("hex")));
}

function writerFor(pack: ReturnType<typeof tar.pack>): ArchiveWriter {
  const add = (name: string, size: number, content: Readable) =>
    pipeline(content, pack.entry({ name, size, mode: 0o600 }) as unknown as NodeJS.WritableStream);
  return {
    addText: (name, text) => add(name, Buffer.byteLength(text), Readable.from([Buffer.from(text)])),
    async addFile(name, path) {
      // Measured through the handle, so that size and content agree even if the file is replaced.
      const handle = await open(path);
      await add(name, (await handle.stat()).size, handle.createReadStream());
    },
  };
}

type Fill = (archive: ArchiveWriter) => Promise<void>;

async function writeDraft(draft: string, fill: Fill): Promise<void> {
  const output = (await open(draft, "w", 0o600)).createWriteStream();
  const pack = tar.pack();
  const written = pipeline(sealed(pack as AsyncIterable<Uint8Array>), output);
  const filled = fill(writerFor(pack)).then(() => pack.finalize());
  try {
    await Promise.all([written, filled]);
  } catch (error) {
    pack.destroy();
    await Promise.allSettled([written, filled]);
    // When the disk is full, the filling often fails first, knowing only that its stream has closed.
    throw output.errored && "syscall" in output.errored ? output.errored : error;
  }
}

/** Removes the unfinished backups that a power cut left in `folder`. */
export async function sweepDrafts(folder: string): Promise<void> {
  const drafts = (await readdir(folder)).filter((name) => name.endsWith(DRAFT) && isAbandoned(name));
  for (const name of drafts) await rm(join(folder, name), { force: true });
}

/** The file gets its name only once it is whole and on disk. Only its owner can read it. */
export async function writeArchive(file: string, fill: Fill): Promise<void> {
  await sweepDrafts(dirname(file));
  const draft = `${file}.${PROCESS_MARK}${DRAFT}`;
  await removingAfter(draft, async () => {
    await writeDraft(draft, fill);
    await syncToDisk(draft);
    await rename(draft, file);
    await syncToDisk(dirname(file));
  });
}

/** Reads the whole file, and refuses it if a single byte differs from what was written. */
export async function checkArchive(file: string): Promise<void> {
  const sealAt = (await stat(file)).size - SEAL_BYTES;
  const seal = sealAt > 0 ? String(await buffer(createReadStream(file, { start: sealAt }))) : "";
  if (!SEAL.test(seal)) throw new OperatorError(`${file} is not a Versus backup, or it was cut short.`);
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { end: sealAt - 1 })) hash.update(chunk);
  if (seal !== sealFor(hash.digest("hex"))) {
    throw new OperatorError(`${file} is damaged: its checksum does not match its content.`);
  }
}

export interface ArchiveEntry {
  name: string;
  /** Must be read to its end before the next entry comes. */
  content: AsyncIterable<Uint8Array>;
}

export async function* readArchive(file: string): AsyncIterable<ArchiveEntry> {
  const source = createReadStream(file, { end: (await stat(file)).size - SEAL_BYTES - 1 });
  const entries = tar.extract();
  source.on("error", (error) => entries.destroy(error)).pipe(entries as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of entries) {
      yield { name: entry.header.name, content: entry as AsyncIterable<Uint8Array> };
    }
  } finally {
    source.destroy();
  }
}
