import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";

export const notifiable: Notifiables = {
  media: {
    describe: (db, ids) =>
      db.selectFrom("media").select(["id", "error as quote"]).where("id", "=", anyOf(ids)).execute(),
  },
};
