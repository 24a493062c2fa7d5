// Events and seasons: tournaments that are shown, or counted, together.
import "./tables.ts";
import { sql } from "kysely";
import { idIn } from "../../../contract/api/fields.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Module } from "../../platform/module.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { loadMedia } from "../media/index.ts";
import {
  addTournament,
  createSeries,
  deleteSeries,
  editSeries,
  eraseSeries,
  removeTournament,
  seedBySeason,
} from "./hosting.ts";
import { picturesOf } from "./tables.ts";
import { listSeries, shownSeries, viewSeries } from "./views.ts";

export { addTournament, createSeries } from "./hosting.ts";

const find = (db: Db, id = 0) => shownSeries(db).where("id", "=", id).executeTakeFirst();

async function setRemoved(tx: Db, id: number, isRemoved: boolean): Promise<void> {
  await tx.updateTable("series").set({ isRemoved }).where("id", "=", id).execute();
}

const reportable: Reportable = {
  isVisible: async (db, id) => Boolean(await find(db, id)),
  async describe(db, id) {
    const series = await find(db, id);
    if (!series) return undefined;
    const text = joinLines(series.title, series.description, ...series.sponsors.map(({ name }) => name));
    return { authorId: series.hostId, text, mediaIds: picturesOf(series), path: `/series/${id}` };
  },
  remove: (tx, id) => setRemoved(tx, id, true),
  restore: (tx, id) => setRemoved(tx, id, false),
};

const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    hosted: sql`select id, kind, title, description, sponsors, created_at from series where host_id = ${userId} order by id`,
  }),
  async erase(tx, userId) {
    const own = await tx.selectFrom("series").select("id").where("hostId", "=", userId).execute();
    await eraseSeries(
      tx,
      own.map(({ id }) => id),
    );
  },
};

function routes(api: Api, platform: Platform): void {
  const { db } = platform;
  api.handle("GET /api/series", ({ query }) => listSeries(db, query));
  api.handle("GET /api/series/:id", ({ params }) => viewSeries(db, params.id));
  api.handle("POST /api/series", ({ body, viewer, once }) =>
    once(async (tx) => viewSeries(tx, await createSeries(tx, viewer.id, body))),
  );
  api.handle("DELETE /api/series/:id", ({ params, viewer }) => deleteSeries(db, params.id, viewer.id));
  api.handle("PATCH /api/series/:id", async ({ params, body, viewer }) => {
    await editSeries(db, params.id, viewer.id, body);
    return viewSeries(db, params.id);
  });
  api.handle("PUT /api/series/:id/tournaments/:tournamentId", async ({ params, viewer }) => {
    await addTournament(platform, db, params, viewer.id);
    return viewSeries(db, params.id);
  });
  api.handle("DELETE /api/series/:id/tournaments/:tournamentId", async ({ params, viewer }) => {
    await removeTournament(platform, params, viewer.id);
    return viewSeries(db, params.id);
  });
  api.handle("POST /api/series/:id/tournaments/:tournamentId/seed", async ({ params, viewer }) => {
    await seedBySeason(platform, params, viewer.id);
    return viewSeries(db, params.id);
  });
}

export function seriesModule(platform: Platform): Module {
  return {
    name: "series",
    personalData,
    routes: (api) => routes(api, platform),
    reportable: { series: reportable },
    previews: {
      async "/series/:id"({ params }) {
        const series = await find(platform.db, idIn(params.id));
        if (!series) return null;
        const { title, description, posterMediaId } = series;
        const poster = (await loadMedia(platform.db, posterMediaId ? [posterMediaId] : [])).find(
          posterMediaId,
        );
        return { title, description: description || undefined, image: poster?.posterUrl ?? undefined };
      },
    },
  };
}
