import { admin, allButOwner, on, owner, signedIn, staff, the } from "../row.ts";

const reason = "Spam";
const onBattleComment = owner(on(the.battleComment));

// biome-ignore format: one call per line reads as a table
export const moderationRows = {
  "POST /api/reports": [
    allButOwner({ body: { kind: "post", id: the.post, reason }, othersGet: 400 }),
    owner({ body: { kind: "message", id: the.message, reason } }),
  ],
  "GET /api/me/decisions": signedIn(),
  "GET /api/me/suspension": signedIn(),
  "POST /api/me/decisions/:id/appeal": owner(on(the.decision, { text: "Unfair" })),
  "GET /api/admin/reports": staff(),
  "POST /api/admin/reports/:id/resolve": staff(on(the.report, { action: "remove", reason })),
  "POST /api/admin/users/:id/discipline": staff({ body: { action: "warn", reason } }),
  "GET /api/admin/appeals": staff(),
  "POST /api/admin/appeals/:id/answer": staff(on(the.appeal, { outcome: "granted", reason })),
  "GET /api/admin/disputes": staff(),
  "GET /api/admin/held-results": staff(),
  "GET /api/admin/voided-votes": staff(),
  "GET /api/admin/audit": admin(),
  "GET /api/admin/watched-words": admin(),
  "POST /api/admin/watched-words": admin({ body: { word: the.freshName } }),
  "DELETE /api/admin/watched-words/:id": admin(on(the.watchedWord)),
  "POST /api/comments/:id/hidden": onBattleComment,
  "DELETE /api/comments/:id/hidden": onBattleComment,
};
