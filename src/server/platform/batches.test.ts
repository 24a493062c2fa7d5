import { expect, test } from "vitest";
import { inBatches } from "./batches.ts";

test("items that arrive during a write share the next batches, and past the limit they are refused", async () => {
  const batches = [];
  async function write(items) {
    batches.push(items);
    return items.map((item) => item * 10);
  }
  const submit = inBatches({ run: write, maxBatch: 2, maxWaiting: 3 });

  const accepted = [1, 2, 3, 4].map(submit);
  await expect(submit(5)).rejects.toMatchObject({ status: 503, code: "overloaded", retryAfterSeconds: 1 });
  expect(await Promise.all(accepted)).toEqual([10, 20, 30, 40]);
  expect(await submit(6)).toBe(60);
  expect(batches).toEqual([[1], [2, 3], [4], [6]]);
});

test("a failed write fails its own batch and no other", async () => {
  async function write(items) {
    if (items.includes(2)) throw new Error("The disk is full.");
    return items;
  }
  const submit = inBatches({ run: write, maxBatch: 2, maxWaiting: 10 });
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(submit));
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected", "fulfilled"]);
});

test("a crowd that comes straight back falls into even batches, and each sets off before the last is answered", async () => {
  const events = [];
  async function write(items) {
    events.push(items.length);
    await new Promise(setImmediate);
    await new Promise(setImmediate);
    return items;
  }
  const submit = inBatches({ run: write, maxBatch: 1_000, maxWaiting: 1_000 });
  await Promise.all(
    Array.from({ length: 400 }, async (_, voter) => {
      await submit(voter);
      if (voter === 1) events.push("answered");
      for (let turn = 0; turn < 5; turn++) await submit(voter);
    }),
  );
  expect(events.slice(0, 8)).toEqual([1, 200, 200, "answered", 200, 200, 200, 200]);
});
