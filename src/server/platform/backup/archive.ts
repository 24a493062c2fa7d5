// A backup file is a tar archive, followed by one line that holds the SHA-256 of everything before it.
import { createHash } from "node:crypto";
import { open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import tar from "tar-stream";
import { OperatorError } from "../errors.ts";
import { isAbandoned, PROCESS_MARK, removingAfter } from "../leftovers.ts";
import { syncToDisk } from "../storage/disk.ts";
import { type Chunks, openPlain } from "./encryption.ts";

const sealFor = (sha256: string) => `versus-backup sha256 ${sha256}\n`;
const SEAL_BYTES = sealFor("0".repeat(64)).length;
const SEAL = /^versus-backup sha256 [\da-f]{64}\n$/;
const DRAFT = ".partial";

export interface ArchiveWriter {
  addText(name: string, text: string): Promise<void>;
  addFile(name: string, path: string): Promise<void>;
}

async function* sealed(chunks: Chunks): Chunks {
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

/** A backup file's bytes. `fill` starts when the first are asked for, and they end well only if it does. */
export async function* packArchive(fill: Fill): Chunks {
  const pack = tar.pack();
  const filled = fill(writerFor(pack)).then(
    () => pack.finalize(),
    (error) => pack.destroy(error),
  );
  try {
    yield* sealed(pack as Chunks);
  } finally {
    pack.destroy();
    await filled;
  }
}

/** Removes the unfinished backups that a power cut left in `folder`. */
export async function sweepDrafts(folder: string): Promise<void> {
  const drafts = (await readdir(folder)).filter((name) => name.endsWith(DRAFT) && isAbandoned(name));
  for (const name of drafts) await rm(join(folder, name), { force: true });
}

/** The file gets its name only once it is whole and on disk. Only its owner can read it. */
export async function writeWhole(file: string, chunks: Chunks): Promise<void> {
  await sweepDrafts(dirname(file));
  const draft = `${file}.${PROCESS_MARK}${DRAFT}`;
  await removingAfter(draft, async () => {
    await writeFile(draft, chunks, { mode: 0o600 });
    await syncToDisk(draft);
    await rename(draft, file);
    await syncToDisk(dirname(file));
  });
}

/** The tar archive, and the seal, which is known once the archive has been read. */
async function openArchive(file: string, identities: string[]) {
  const { size, chunks } = await openPlain(file, identities);
  const seal: Uint8Array[] = [];
  async function* content(): Chunks {
    let left = Math.max(size - SEAL_BYTES, 0);
    for await (const chunk of chunks) {
      const part = chunk.subarray(0, left);
      left -= part.length;
      if (left === 0) seal.push(chunk.subarray(part.length));
      yield part;
    }
  }
  return { content: content(), readSeal: () => String(Buffer.concat(seal)) };
}

/** Reads the whole file, and refuses it if a single byte differs from what was written. */
export async function checkArchive(file: string, identities: string[]): Promise<void> {
  const { content, readSeal } = await openArchive(file, identities);
  const hash = createHash("sha256");
  for await (const chunk of content) hash.update(chunk);
  const seal = readSeal();
  if (!SEAL.test(seal)) throw new OperatorError(`${file} is not a Versus backup, or it was cut short.`);
  if (seal !== sealFor(hash.digest("hex"))) {
    throw new OperatorError(`${file} is damaged: its checksum does not match its content.`);
  }
}

export interface ArchiveEntry {
  name: string;
  /** Must be read to its end before the next entry comes. */
  content: Chunks;
}

export async function* readArchive(file: string, identities: string[] = []): AsyncIterable<ArchiveEntry> {
  const source = Readable.from((await openArchive(file, identities)).content, { objectMode: false });
  const entries = tar.extract();
  source.on("error", (error) => entries.destroy(error)).pipe(entries as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of entries) yield { name: entry.header.name, content: entry as Chunks };
  } finally {
    source.destroy();
  }
}
