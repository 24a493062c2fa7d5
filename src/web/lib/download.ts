// Fetches a signed list or record to be checked.
import { RecountError } from "../../contract/ballots/shapes.ts";
import { reasonOf, succeeded } from "./api.ts";

/** A long list would freeze the page if it were counted without a pause. */
const WORK_MS = 30;

export const faultOf = (error: unknown) => (error instanceof RecountError ? error.message : reasonOf(error));

export async function* downloadChunks(url: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const { body } = await succeeded(fetch(url, { signal }));
  if (!body) return;
  // Safari's streams can't be iterated.
  const reader = body.getReader();
  let pausedAt = performance.now();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    yield read.value;
    if (performance.now() - pausedAt < WORK_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
}
