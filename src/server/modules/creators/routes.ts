import { CSV_MAX_ROWS } from "../../../contract/creators.ts";
import { msg } from "../../../contract/words.ts";
import { type Api, sendCsv } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertSigned, loadAgreement, signAgreement } from "./agreement.ts";
import { listEarnings, loadChart, loadSummary } from "./earnings.ts";
import { makeOffer } from "./partnerships/offers.ts";
import { takeStep } from "./partnerships/steps.ts";
import { listPartnerships, viewPartnership } from "./partnerships/views.ts";
import { battleResults, clipResults, noteEntryView } from "./results.ts";
import { loadTicketPrice, setTicketPrice } from "./tickets.ts";

const CSV_COLUMNS = {
  id: msg("ID"),
  date: msg("Date (UTC)"),
  type: msg("Type"),
  description: msg("Description"),
  amount: msg("Credits"),
  status: msg("Status"),
  spendOnly: msg("Credits that can't be cashed out"),
};

function agreementRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/influencers/agreement", async ({ viewer }) => ({
    agreement: await loadAgreement(db, viewer.id),
  }));
  api.handle("POST /api/influencers/agreement", ({ body, viewer }) => signAgreement(db, viewer.id, body));
}

function earningRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/influencers/earnings", ({ viewer }) => loadSummary(db, viewer.id));
  api.handle("GET /api/influencers/earnings/chart", ({ query, viewer }) =>
    loadChart(db, viewer.id, query.by),
  );
  api.handle("GET /api/influencers/earnings/transactions", ({ query, viewer }) =>
    listEarnings(db, viewer.id, query),
  );
  api.handle("GET /api/influencers/earnings/transactions.csv", async ({ viewer, reply }) => {
    const earnings = await listEarnings(db, viewer.id, { limit: CSV_MAX_ROWS, offset: 0 });
    return sendCsv(reply, "versus-earnings.csv", CSV_COLUMNS, earnings);
  });
}

function monetizationRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/influencers/tickets", async ({ viewer }) => ({
    price: await loadTicketPrice(db, viewer.id),
  }));
  api.handle("PUT /api/influencers/tickets", async ({ body, viewer }) => {
    await assertSigned(db, viewer.id);
    await setTicketPrice(db, viewer.id, body.price);
    return body;
  });
  api.handle("GET /api/influencers/clips", ({ query, viewer }) => clipResults(db, viewer, query));
  api.handle("GET /api/influencers/battles", ({ query, viewer }) => battleResults(db, viewer, query));
  api.handle("POST /api/entries/:id/view", ({ params, body, viewer }) =>
    noteEntryView(db, params.id, viewer, body.completion),
  );
}

function partnershipRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  api.handle("GET /api/partnerships", ({ query, viewer }) => listPartnerships(platform, viewer, query));
  api.handle("POST /api/partnerships", ({ body, viewer, once }) =>
    once(async (tx) => viewPartnership(platform, tx, await makeOffer(platform, tx, viewer.id, body), viewer)),
  );
  for (const name of ["accept", "decline", "withdraw", "release"] as const) {
    api.handle(`POST /api/partnerships/:id/${name}`, async ({ params, viewer }) =>
      viewPartnership(
        platform,
        db,
        await takeStep(platform, db, params.id, { name, userId: viewer.id }),
        viewer,
      ),
    );
  }
  api.handle("POST /api/partnerships/:id/deliver", async ({ params, body: { postId }, viewer }) => {
    const delivered = await takeStep(platform, db, params.id, { name: "deliver", userId: viewer.id, postId });
    return viewPartnership(platform, db, delivered, viewer);
  });
}

export function creatorRoutes(api: Api, platform: Platform): void {
  for (const addRoutes of [agreementRoutes, earningRoutes, monetizationRoutes, partnershipRoutes])
    addRoutes(api, platform);
}
