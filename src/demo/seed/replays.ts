import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { setGrant } from "../../server/modules/media/index.ts";
import { type Db, secondsFromNow } from "../../server/platform/database/index.ts";
import { REPLAYS, type SampleReplay } from "../content/replays.ts";
import { findClip } from "./clips.ts";
import { seedOnce } from "./once.ts";
import { audience, castId } from "./people.ts";

const ON_AIR_SECONDS = 60;

/** The counters are taken from the rows. */
async function addCrowd(tx: Db, streamId: number, { views, likes }: SampleReplay): Promise<void> {
  await sql`
    with seen as (
      insert into stream_views select ${streamId}, id::text from ${audience(views)} fans returning 1
    ), liked as (
      insert into stream_likes select ${streamId}, id from ${audience(likes)} fans returning 1
    )
    update streams set views = (select count(*) from seen), likes = (select count(*) from liked)
    where id = ${streamId}`.execute(tx);
}

async function addReplay(tx: Db, replay: SampleReplay): Promise<void> {
  const { clip, title, description, hoursAgo, chat } = replay;
  const { mediaId, ownerId } = await findClip(tx, clip);
  const secondsIn = (seconds: number) => secondsFromNow(seconds - hoursAgo * 3_600);
  const { id: streamId } = await tx
    .insertInto("streams")
    .values({
      ...{ title, description, userId: ownerId, replayId: mediaId, secret: randomUUID() },
      ...{ createdAt: secondsIn(0), startedAt: secondsIn(0), endedAt: secondsIn(ON_AIR_SECONDS) },
      status: "ended",
      endReason: "owner",
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await setGrant(tx, `stream:${streamId}`, { mediaIds: [mediaId], audience: "public" });
  await addCrowd(tx, streamId, replay);
  for (const [index, [author, content]] of chat.entries()) {
    const createdAt = secondsIn((index * ON_AIR_SECONDS) / chat.length);
    await tx
      .insertInto("streamMessages")
      .values({ streamId, userId: await castId(tx, author), content, createdAt })
      .execute();
  }
}

export const seedReplays = (db: Db) =>
  seedOnce(db, "replays", async (tx) => {
    for (const replay of REPLAYS) await addReplay(tx, replay);
  });
