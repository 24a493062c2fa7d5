// The things of the accounts module, which comes before this one, and the site itself.
import { type Expression, sql } from "kysely";
import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { loadSiteName } from "../../platform/site-settings.ts";

export const THE_SITE = "site:1";

/** For news that goes to admins, and goes from whoever stops being one. */
export const isAdmin = (readerId: Expression<number>) =>
  sql<boolean>`(select role = 'admin' from users reader where reader.id = ${readerId})`;

export const notifiable: Notifiables = {
  site: { describe: async (db) => [{ id: 1, name: await loadSiteName(db), path: "/" }] },
  "sign-up": {
    async describe(db, ids) {
      const people = await db
        .selectFrom("users")
        .select(["id", "username"])
        .where("id", "=", anyOf(ids))
        .execute();
      return people.map(({ id, username }) => ({
        id,
        name: `@${username}`,
        path: "/admin/users?show=waiting",
      }));
    },
    isVisible: (id, readerId) => sql`(
      select admission = 'waiting' and deleted_at is null and ${isAdmin(readerId)} from users where users.id = ${id}
    )`,
  },
};
