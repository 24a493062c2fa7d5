// Keeps a streamed battle and its entrants' streams in step.

import type { Db } from "../../../platform/database/index.ts";
import type { JobHandler } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import {
  ballotsChanged,
  battleFacts,
  battleStatusChanged,
  enterRecording,
  noteSignal,
  whenEnded,
} from "../../battles/index.ts";
import { endStream, recordingReady, streamChanged } from "../life-cycle.ts";

async function seatOf(db: Db, streamId: number) {
  const stream = await db
    .selectFrom("streams")
    .select(["battleId", "userId"])
    .where("id", "=", streamId)
    .executeTakeFirst();
  return stream?.battleId ? { battleId: stream.battleId, userId: stream.userId } : null;
}

async function reportSignal(platform: Platform, streamId: number): Promise<void> {
  const seat = await seatOf(platform.db, streamId);
  if (!seat) return;
  // Their current stream, which after a fresh start is another than the one that changed.
  await noteSignal(platform, platform.db, seat, async (tx) => {
    const current = await tx
      .selectFrom("streams")
      .select(["id as streamId", "onAir"])
      .where((eb) => eb.and({ ...seat, status: "live" }))
      .executeTakeFirst();
    return current ?? { streamId: null, onAir: false };
  });
}

async function endStreamsIfOver(platform: Platform, battleId: number): Promise<void> {
  const streams = await platform.db
    .selectFrom("streams")
    .innerJoin(battleFacts.as("battle"), "battle.id", "streams.battleId")
    .select("streams.id")
    .where("battleId", "=", battleId)
    .where("battle.status", "in", ["review", "completed", "cancelled"])
    .execute();
  for (const { id } of streams) await endStream(platform, platform.db, id, "battle_over");
}

async function attachRecording(platform: Platform, streamId: number, mediaId: number): Promise<void> {
  const seat = await seatOf(platform.db, streamId);
  if (seat) await enterRecording(platform, platform.db, seat.battleId, seat.userId, mediaId);
}

export const battleJobs = (platform: Platform): JobHandler[] => [
  streamChanged.listen("live:report-signal", ({ streamId }) => reportSignal(platform, streamId)),
  ballotsChanged.listen("live:window-ended", ({ battleId }) => endStreamsIfOver(platform, battleId)),
  battleStatusChanged.listen(
    "live:battle-ended",
    ({ battleId }) => endStreamsIfOver(platform, battleId),
    whenEnded,
  ),
  recordingReady.listen("live:enter-recording", ({ streamId, mediaId }) =>
    attachRecording(platform, streamId, mediaId),
  ),
];
