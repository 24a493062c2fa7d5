import type { FastifyInstance } from "fastify";
import { SITE_TIME_HEADER } from "../../../contract/push.ts";
import { readClock } from "../database/index.ts";
import type { Platform } from "../platform.ts";
import { repeat } from "../repeat.ts";

const SYNC_INTERVAL_MS = 10_000;

/** Stamps replies with the database's time, so that countdowns ignore a phone's wrong clock. */
export async function addSiteTime(server: FastifyInstance, { db, log }: Platform): Promise<void> {
  let offsetMs = 0;

  async function sync(): Promise<void> {
    const siteTime = await readClock(db);
    offsetMs = siteTime.getTime() - Date.now();
  }

  await sync();
  server.addHook("onClose", repeat(log, SYNC_INTERVAL_MS, sync));
  server.addHook("onSend", (_request, reply, _payload, done) => {
    reply.header(SITE_TIME_HEADER, Date.now() + offsetMs);
    done();
  });
}
