import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { titleOf } from "../../platform/titles.ts";
import { loadCrewNames } from "./billing.ts";

export const notifiable: Notifiables = {
  tournament: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("tournaments")
        .select(["id", "title", "titlePhrase"])
        .where("id", "=", anyOf(ids))
        .execute();
      const crewsIn = await loadCrewNames(db, ids);
      return rows.map((tournament) => ({
        ...tournament,
        name: titleOf(tournament),
        billing: crewsIn(tournament.id),
        path: `/tournaments/${tournament.id}`,
      }));
    },
  },
};
