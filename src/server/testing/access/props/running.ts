import { the } from "../row.ts";
import { from, videoOf } from "./making.ts";

let slugsMade = 0;

export const runningProps = {
  applicant: ({ site }) => site.user({ admission: "waiting" }),
  adminVideo: videoOf("admin"),
  invitation: from("admin", "POST /api/admin/invitations"),
  async feedback(scene) {
    await scene.act("guest", "POST /api/feedback", { body: { content: "More arenas" } });
    return (await scene.act("admin", "GET /api/feedback"))[0];
  },
  freeSlug: () => `own-${++slugsMade}`,
  async arenaSlug(scene) {
    const body = { slug: the.freeSlug, name: "Solo", maxSeconds: 90 };
    return (await scene.act("admin", "POST /api/admin/arenas", { body })).slug;
  },
  async promo(scene) {
    await scene.site.db.deleteFrom("promos").execute();
    await scene.act("admin", "POST /api/admin/promos/battle", { body: { battleId: the.battle } });
    return (await scene.act("admin", "GET /api/admin/promos"))[0];
  },
};
