// Keeps the streams' rows true to what MediaMTX is receiving, and ends those that are overdue.

import { sql } from "kysely";
import { now, readClock } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { repeat } from "../../platform/repeat.ts";
import { overdueReason } from "./deadlines.ts";
import { changeStream, endStream, streamChanged } from "./life-cycle.ts";
import { type Broadcast, cutOff, listBroadcasts } from "./media-server/connections.ts";
import type { MediaServer } from "./media-server/server.ts";
import { keepWithinRoom } from "./recording-room.ts";
import { selectUnfinished } from "./streams.ts";
import type { StreamRow } from "./tables.ts";

const POLL_MS = 1_000;

export interface Watch {
  start(): void;
  /** Tells every process that there is a stream to watch. With none, nothing is polled. */
  wake(): void;
  stop(): Promise<void>;
}

const matches = (stream: StreamRow, broadcast?: Broadcast) =>
  broadcast ? stream.onAir && stream.hasWebrtc === broadcast.hasWebrtc : !stream.onAir;

function update(platform: Platform, streamId: number, broadcast?: Broadcast): Promise<void> {
  return changeStream(platform, platform.db, streamId, async (tx, stream) => {
    if (stream.endedAt) return;
    if (!matches(stream, broadcast)) {
      const startedAt = sql<Date>`coalesce(started_at, ${now})`;
      const state = broadcast
        ? { hasWebrtc: broadcast.hasWebrtc, status: "live" as const, onAir: true, offAirAt: null, startedAt }
        : { onAir: false, offAirAt: now };
      await tx.updateTable("streams").set(state).where("id", "=", streamId).execute();
      await platform.jobs.announce(tx, streamChanged, { streamId });
      return;
    }
    const reason = overdueReason(stream, await readClock(tx));
    if (reason) await endStream(platform, tx, streamId, reason);
  });
}

export function watchStreams(platform: Platform, server: MediaServer): Watch {
  const { db, log, bus } = platform;
  const wakeUps = bus.channel<null>("live");
  let isAwake = true;
  let isStopped = false;
  let stopPolling: (() => Promise<void>) | undefined;

  /** Returns whether there is still anything to watch. */
  async function poll(): Promise<boolean> {
    const streams = await selectUnfinished(db).select(now.as("now")).execute();
    if (streams.length === 0 && !server.isInUse) return false;
    // Nothing reaches viewers through a server that is down, so that is a drop like any other.
    const broadcasts = await listBroadcasts(server).catch(() => new Map<number, Broadcast>());
    if (isStopped) return false;

    for (const stream of streams) {
      const broadcast = broadcasts.get(stream.id);
      broadcasts.delete(stream.id);
      const isCurrent = matches(stream, broadcast) && !overdueReason(stream, stream.now);
      if (!isCurrent) await update(platform, stream.id, broadcast);
      if (broadcast) await keepWithinRoom(platform, server, stream, broadcast);
    }
    // One that was still connecting when its stream ended.
    for (const id of broadcasts.keys()) {
      if (!(await selectUnfinished(db).where("id", "=", id).executeTakeFirst())) await cutOff(server, id);
    }
    return streams.length > 0;
  }

  async function pollIfAwake(): Promise<void> {
    if (!isAwake) return;
    // Cleared first, so that a wake-up during the poll isn't lost.
    isAwake = false;
    let hasStreams = true;
    try {
      hasStreams = await poll();
    } finally {
      isAwake ||= hasStreams;
    }
  }

  return {
    start() {
      wakeUps.subscribe(() => {
        isAwake = true;
      });
      stopPolling = repeat(log, POLL_MS, pollIfAwake);
    },
    wake() {
      isAwake = true;
      wakeUps.publish(null);
    },
    async stop() {
      isStopped = true;
      await stopPolling?.();
    },
  };
}
