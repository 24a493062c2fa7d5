import { randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Caches } from "../caches.ts";
import { hotFiles } from "./hot-files.ts";

const MB = 1024 * 1024;

function open(bytes) {
  const store = {
    bytesRead: 0,
    size: async (key) => (key === "gone" ? null : bytes.length),
    async read(_key, { start, end }) {
      store.bytesRead += end + 1 - start;
      return Readable.from([bytes.subarray(start, end + 1)]);
    },
  };
  const files = hotFiles(store, new Caches({ channel: () => ({ subscribe() {} }) }));
  async function read(key, range) {
    const body = await files.read(key, range);
    return Buffer.isBuffer(body) ? body : Buffer.concat(await body.toArray());
  }
  return { store, files, read };
}

test("any range has the file's own bytes, whether it is in memory, partly so or not", async () => {
  const bytes = randomBytes(3 * MB + 7);
  const { read, files } = open(bytes);
  const nearEdge = fc
    .tuple(fc.nat(3), fc.integer({ min: -2, max: 6 }))
    .map(([block, by]) => Math.max(0, block * MB + by));
  await fc.assert(
    fc.asyncProperty(fc.nat(20), nearEdge, nearEdge, async (file, one, other) => {
      const [start, end] = [Math.min(one, other), Math.max(one, other)];
      expect((await read(`file ${file}`, { start, end })).equals(bytes.subarray(start, end + 1))).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(await files.size("gone")).toBeNull();
});

test("a crowd reads a file from the store a few times, however large it is", async () => {
  const { read, store } = open(randomBytes(2 * MB));
  await Promise.all(Array.from({ length: 100 }, () => read("final", { start: 0, end: 2 * MB - 1 })));
  expect(store.bytesRead).toBeLessThanOrEqual(5 * 2 * MB);
});
