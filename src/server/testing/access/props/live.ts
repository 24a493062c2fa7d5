import { changeStream } from "../../../modules/live/life-cycle.ts";
import { createStream } from "../../../modules/live/streams.ts";
import { now } from "../../../platform/database/index.ts";
import { from } from "./making.ts";

export const liveProps = {
  async stream(scene) {
    const { platform, db } = scene.site;
    const owner = await scene.get("owner");
    const stream = await createStream(platform, db, owner.id, { title: "On air" });
    const onAir = { status: "live", startedAt: now };
    await changeStream(platform, db, stream.id, (tx) =>
      tx.updateTable("streams").set(onAir).where("id", "=", stream.id).execute(),
    );
    return stream;
  },
  async premiumStream(scene) {
    const { platform, db } = scene.site;
    await scene.get("agreement");
    const seller = await scene.get("owner");
    return createStream(platform, db, seller.id, { title: "Premium", ticketPrice: 100 });
  },
  async replayedStream(scene) {
    const { id } = await scene.get("stream");
    const replayed = {
      status: "ended",
      endedAt: now,
      endReason: "owner",
      replayId: await scene.get("video"),
    };
    await scene.site.db.updateTable("streams").set(replayed).where("id", "=", id).execute();
    return id;
  },
  chatMessage: from("other", "POST /api/live/:id/chat", { body: { content: "Hi" } }),
};
