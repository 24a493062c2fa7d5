import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../platform/ports.ts";
import { scratchDatabase } from "../testing/scratch.ts";
import { createPostgresBus } from "./bus.ts";
import { createPool } from "./database/connection.ts";
import { createLog } from "./log.ts";
import { withRedis } from "./redis/index.ts";

const log = createLog("silent");

async function openBus() {
  const url = await scratchDatabase();
  const pool = createPool(url, log);
  onTestFinished(() => pool.end());
  onTestFinished(() => vi.restoreAllMocks());
  return createPostgresBus(url, pool, log);
}

test("a connection that stays open but says nothing is replaced", async () => {
  const connect = vi.spyOn(pg.Client.prototype, "connect");
  const bus = await openBus();
  onTestFinished(() => bus.close());
  const catchUp = vi.fn();
  bus.afterGap(catchUp);

  connect.mock.contexts.at(-1).connection.stream.pause();
  const realNow = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => realNow() + 60_000);
  await expect.poll(() => catchUp).toHaveBeenCalled();
  expect(bus.hasHeardAllSince(performance.now())).toBe(true);
});

test("a Redis that can't be reached is named in the log, and doesn't stop the start", async () => {
  const warn = vi.spyOn(log, "warn");
  const url = `redis://127.0.0.1:${await freePort()}`;
  const { bus } = await withRedis(await openBus(), { url, secret: "test", log });
  onTestFinished(() => bus.close());
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/ECONNREFUSED.*check REDIS_URL/));
});
