import { the } from "../row.ts";
import { from, videoOf } from "./making.ts";

export const runningProps = {
  applicant: ({ site }) => site.user({ admission: "waiting" }),
  adminVideo: videoOf("admin"),
  invitation: from("admin", "POST /api/admin/invitations"),
  async feedback(scene) {
    await scene.act("guest", "POST /api/feedback", { body: { content: "More arenas" } });
    return (await scene.act("admin", "GET /api/feedback"))[0];
  },
  async promo(scene) {
    await scene.site.db.deleteFrom("promos").execute();
    await scene.act("admin", "POST /api/admin/promos/battle", { body: { battleId: the.battle } });
    return (await scene.act("admin", "GET /api/admin/promos"))[0];
  },
};
