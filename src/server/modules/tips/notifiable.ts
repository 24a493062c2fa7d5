import { streamPath } from "../../../contract/live.ts";
import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";

function pathOf(occasion: string | null): string {
  const [kind, id] = occasion?.split(":") ?? [];
  if (kind === "post") return `/post/${id}`;
  return kind === "stream" ? streamPath(Number(id)) : "/wallet";
}

export const notifiable: Notifiables = {
  tip: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("tips")
        .select(["id", "message", "subject"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map(({ id, message, subject }) => ({ id, quote: message, path: pathOf(subject) }));
    },
  },
};
