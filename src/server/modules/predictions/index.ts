import "./tables.ts";
import { sql } from "kysely";
import type { Module } from "../../platform/module.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { dropPrediction, savePrediction } from "./saving.ts";
import { listTable, viewGame } from "./views.ts";

export { savePrediction } from "./saving.ts";

const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    predictions: sql`select tournament_id, picks, saved_at from predictions where user_id = ${userId} order by id`,
  }),
  async erase(tx, userId) {
    await tx.deleteFrom("predictions").where("userId", "=", userId).execute();
  },
};

export function predictionsModule({ db }: Platform): Module {
  return {
    name: "predictions",
    personalData,
    routes(api) {
      api.handle("GET /api/tournaments/:id/prediction", ({ params, viewer }) =>
        viewGame(db, params.id, viewer),
      );
      api.handle("PUT /api/tournaments/:id/prediction", ({ params, body, viewer }) =>
        savePrediction(db, params.id, viewer.id, body.picks),
      );
      api.handle("DELETE /api/tournaments/:id/prediction", ({ params, viewer }) =>
        dropPrediction(db, params.id, viewer.id),
      );
      api.handle("GET /api/tournaments/:id/predictions", ({ params, query, viewer }) =>
        listTable(db, params.id, query, viewer),
      );
    },
  };
}
