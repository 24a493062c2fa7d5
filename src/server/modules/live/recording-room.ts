// Holds a stream's recording to its owner's quota and to the disk's floor.
import { sql } from "kysely";
import type { RecordingState } from "../../../contract/live.ts";
import { DAY_SECONDS, MEGABYTE } from "../../../contract/units.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { releaseReservation, roomLeft, setReservation } from "../media/index.ts";
import { changeStream } from "./life-cycle.ts";
import type { Broadcast } from "./media-server/connections.ts";
import { stopRecording } from "./media-server/recordings.ts";
import type { MediaServer } from "./media-server/server.ts";
import { notifyOfReplay } from "./news.ts";
import type { StreamRow } from "./tables.ts";

const WARNING_SECONDS = 10 * 60;
/** The count is a poll behind, and stopping takes a moment. */
const MARGIN_SECONDS = 3;
/** A battle needs its entry, however full its owner's storage is. */
const BATTLE_OVERDRAFT_BYTES = 4096 * MEGABYTE;

const recordingUse = (streamId: number) => `recording:${streamId}`;
const copyUse = (streamId: number) => `recording-copy:${streamId}`;

/** Each byte is needed twice: as recorded, and in the copy that becomes the replay. */
export function recordingState(freeBytes: number, bytesPerSecond: number): RecordingState {
  const secondsLeft = freeBytes / Math.max(2 * bytesPerSecond, 1);
  if (secondsLeft < MARGIN_SECONDS) return "stopped";
  return secondsLeft < WARNING_SECONDS ? "ending" : "on";
}

/** Any process may count at any time: a reading that is repeated or late changes nothing. */
function countBytes(db: Db, streamId: number, { connection, bytes }: Broadcast) {
  const isSame = sql`connection = ${connection}`;
  return db
    .updateTable("streams")
    .set({
      connection,
      earlierBytes: sql`earlier_bytes + case when ${isSame} then 0 else connection_bytes end`,
      connectionBytes: sql`greatest(${bytes}, case when ${isSame} then connection_bytes end)`,
    })
    .where("id", "=", streamId)
    .where("endedAt", "is", null)
    .where(sql<boolean>`coalesce(connection::timestamptz <= ${connection}::timestamptz, true)`)
    .returning([
      sql<number>`earlier_bytes + connection_bytes`.as("bytes"),
      // Its start was noticed a poll or two after its first bytes came.
      sql<number>`extract(epoch from site_now() - started_at)::float + 2`.as("seconds"),
    ])
    .executeTakeFirst();
}

/** Called on each poll of a stream that is on air. */
export async function keepWithinRoom(
  platform: Platform,
  server: MediaServer,
  stream: StreamRow,
  broadcast: Broadcast,
) {
  const { db } = platform;
  const { id, userId: ownerId, battleId } = stream;
  // Again each time, since a MediaMTX that restarts forgets.
  if (stream.recording === "stopped") return stopRecording(server, id);
  const counted = await countBytes(db, id, broadcast);
  if (!counted) return;
  // As long as MediaMTX keeps a recording that nobody deletes.
  const room = { ownerId, bytes: counted.bytes, seconds: DAY_SECONDS };
  await setReservation(db, recordingUse(id), { ...room, onDisk: true });
  await setReservation(db, copyUse(id), room);

  const { quotaBytes, diskBytes } = await roomLeft(platform, db, ownerId);
  const free = Math.min(quotaBytes + (battleId ? BATTLE_OVERDRAFT_BYTES : 0), diskBytes);
  const state = recordingState(free, counted.bytes / counted.seconds);
  if (state === stream.recording) return;
  if (state === "stopped") await stopRecording(server, id);
  await changeStream(platform, db, id, async (tx, current) => {
    if (current.recording === "stopped") return;
    await tx.updateTable("streams").set({ recording: state }).where("id", "=", id).execute();
    if (state !== "on")
      await notifyOfReplay(platform, tx, current, `recording_${state}`, `recording-${state}:${id}`);
  });
}

export async function releaseRecordingRoom(db: Db, streamId: number): Promise<void> {
  for (const use of [recordingUse, copyUse]) await releaseReservation(db, use(streamId));
}
