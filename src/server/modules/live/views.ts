// The only way out for a stream. Its secret stops here, and so do its pictures for those with no ticket.

import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Stream } from "../../../contract/api/live.ts";
import type { Media } from "../../../contract/api/media.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, desc, readPage, refreshScore } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { watchersOf } from "../../platform/push/index.ts";
import { withTitle } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { loadMedia } from "../media/index.ts";
import { wantsToSee } from "../social/index.ts";
import { selectVisible } from "./access.ts";
import type { StreamRow } from "./tables.ts";

function selectStreams(db: Db, viewer: Viewer | null) {
  const isLiked = sql<boolean>`exists (
    select from stream_likes where stream_id = streams.id and stream_likes.user_id = ${viewer?.id ?? 0}
  )`;
  return selectVisible(db, viewer).select([
    watchersOf("stream", sql.ref<number>("streams.id")).as("viewers"),
    isLiked.as("isLiked"),
  ]);
}

type Row = StreamRow & Pick<Stream, "mayWatch" | "viewers" | "isLiked">;
type Pictures = Pick<Stream, "videoUrl" | "whepUrl" | "thumbnail" | "replay">;

function picturesOf(row: Row, replay: Media | null): Pictures {
  const none = { videoUrl: null, whepUrl: null, thumbnail: null, replay: null };
  if (!row.mayWatch) return none;
  if (replay) return { ...none, replay, videoUrl: replay.url, thumbnail: replay.posterUrl };
  if (row.status !== "live") return none;
  const base = `/api/live/${row.id}`;
  return {
    videoUrl: `${base}/hls/index.m3u8`,
    whepUrl: row.hasWebrtc ? `${base}/whep` : null,
    thumbnail: row.thumbnailAt && `${base}/thumbnail?at=${row.thumbnailAt.getTime()}`,
    replay: null,
  };
}

/** A premium replay's files come through the stream's own address, where the ticket is checked. */
async function loadReplays(db: Db, rows: Row[]): Promise<(row: Row) => Media | null> {
  const streamIds = new Map(rows.map(({ replayId, id }) => [replayId, id]));
  const replayIds = (some: Row[]) => some.flatMap(({ replayId }) => replayId ?? []);
  const free = await loadMedia(db, replayIds(rows.filter((row) => row.ticketPrice === 0)));
  const premium = await loadMedia(
    db,
    replayIds(rows.filter((row) => row.ticketPrice > 0)),
    (mediaId, name) => `/api/live/${streamIds.get(mediaId)}/replay/${name}`,
  );
  return ({ replayId, ticketPrice }) => (replayId ? (ticketPrice ? premium : free).get(replayId) : null);
}

async function toStreams(db: Db, rows: Row[], viewer: Viewer | null): Promise<Stream[]> {
  const people = await loadPeople(
    db,
    rows.map(({ userId }) => userId),
  );
  const replayOf = await loadReplays(db, rows);
  return rows.map((row) => {
    const { id, title, description, battleId, status, onAir, ticketPrice, mayWatch } = withTitle(row);
    const { viewers, views, likes, isLiked, slowSeconds, endReason } = row;
    const replay = replayOf(row);
    return {
      ...{ id, title, description, battleId, status, onAir, ticketPrice, mayWatch },
      ...{ viewers, views, likes, isLiked, slowSeconds, endReason },
      ...picturesOf(row, replay),
      creator: people.get(row.userId),
      recording: row.userId === viewer?.id ? row.recording : null,
      isReplay: replay?.status === "ready",
      startedAt: row.startedAt?.toISOString() ?? null,
      endedAt: row.endedAt?.toISOString() ?? null,
    };
  });
}

export async function viewStream(db: Db, id: number, viewer: Viewer | null): Promise<Stream> {
  const [stream] = await toStreams(
    db,
    await selectStreams(db, viewer).where("id", "=", id).execute(),
    viewer,
  );
  if (!stream) throw notFound(msg("That stream doesn't exist."));
  return stream;
}

/** What is on air, the most watched first, and then replays, the newest first. */
export async function listStreams(db: Db, viewer: Viewer | null, page: Page): Promise<Stream[]> {
  const hasReplay = sql<boolean>`(
    battle_id is null and exists (select from media where media.id = replay_id and media.status = 'ready')
  )`;
  const listed = selectStreams(db, viewer)
    .where((eb) => eb.or([eb("onAir", "=", true), hasReplay]))
    .where("removed", "=", false)
    .where(sql<boolean>`(battle_id is not null or ${wantsToSee(viewer?.id, sql.ref("streams.userId"))})`);
  const rows = await readPage(listed, page, [
    desc(sql`coalesce(ended_at, 'infinity')`),
    desc("popularity"),
    desc("id"),
  ]);
  return toStreams(db, rows, viewer);
}

export const scoreStreams = (db: Db) =>
  refreshScore(
    db,
    "streams",
    "popularity",
    sql`case when on_air then ${watchersOf("stream", sql.ref("streams.id"))} else 0 end`,
  );
