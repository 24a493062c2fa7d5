import { randomUUID } from "node:crypto";
import { the } from "../row.ts";
import { after, from } from "./making.ts";

export const moderationProps = {
  battleComment: from("other", "POST /api/battles/:id/comments", {
    params: { id: the.openBattle },
    body: { content: "Hi" },
  }),
  report: from("other", "POST /api/reports", { body: { kind: "post", id: the.post, reason: "Spam" } }),
  async decision(scene) {
    const warning = { params: { id: the.owner }, body: { action: "warn", reason: "Spam" } };
    await scene.act("admin", "POST /api/admin/users/:id/discipline", warning);
    return (await scene.act("owner", "GET /api/me/decisions"))[0];
  },
  appeal: after("decision", ["owner", "POST /api/me/decisions/:id/appeal", { text: "Unfair" }]),
  async watchedWord(scene) {
    await scene.act("admin", "POST /api/admin/watched-words", { body: { word: randomUUID() } });
    return (await scene.act("admin", "GET /api/admin/watched-words"))[0];
  },
};
