import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";

export const notifiable: Notifiables = {
  partnership: {
    describe: (db, ids) =>
      db.selectFrom("partnerships").select(["id", "title as name"]).where("id", "=", anyOf(ids)).execute(),
  },
};
