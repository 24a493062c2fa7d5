// Brings one model's file into a site's folder: resumably, and checked or not at all.
import { createWriteStream } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import pRetry from "p-retry";
import { errorCode, OperatorError } from "../errors.ts";
import { hashOf, type ModelFile } from "./sources.ts";

const STALL_MS = 60_000;
const RETRIES = { retries: 3, minTimeout: 500 };

const sizeOf = async (path: string) => (await stat(path).catch(() => null))?.size ?? 0;

/** The hash is in it, so that a changed model neither resumes into an old part nor replaces a file that is in use. */
export const storedName = ({ file, sha256 }: ModelFile) => `${sha256.slice(0, 8)}-${file}`;

export async function bytesToFetch(model: ModelFile, folder: string): Promise<number> {
  const path = join(folder, storedName(model));
  return Math.max(model.bytes - (await sizeOf(path)) - (await sizeOf(`${path}.part`)), 0);
}

async function fetchRest(model: ModelFile, part: string, onProgress: (bytes: number) => void): Promise<void> {
  const offset = await sizeOf(part);
  if (offset >= model.bytes) return;
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error("it stalled")), STALL_MS);
  try {
    const { start, stream } = await model.open(offset, stall.signal);
    let bytes = start;
    async function* count(chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        timer.refresh();
        bytes += chunk.length;
        if (bytes > model.bytes) throw new Error("it is larger than it was said to be");
        onProgress(bytes);
        yield chunk;
      }
    }
    await pipeline(stream, count, createWriteStream(part, { flags: start > 0 ? "a" : "w", flush: true }));
    if (bytes < model.bytes) throw new Error("it ended early");
  } finally {
    clearTimeout(timer);
  }
}

export async function fetchModel(
  model: ModelFile,
  folder: string,
  onProgress: (bytes: number) => void,
): Promise<void> {
  const path = join(folder, storedName(model));
  if ((await sizeOf(path)) === model.bytes && (await hashOf(path)) === model.sha256) return;
  const part = `${path}.part`;
  await pRetry(
    () =>
      fetchRest(model, part, onProgress).catch(({ message, cause }) =>
        Promise.reject(new Error(errorCode(cause) ?? message)),
      ),
    RETRIES,
  ).catch((error: Error) => {
    throw new OperatorError(
      `Couldn't get all of ${model.file} (${error.message}): run this again, and it carries on.`,
    );
  });
  if ((await hashOf(part)) === model.sha256) return rename(part, path);
  await rm(part);
  throw new OperatorError(`${model.file} doesn't match its checksum, so it was thrown away: run this again.`);
}
