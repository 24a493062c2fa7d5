import { randomUUID } from "node:crypto";
import type { NewWebhook } from "../../../../contract/api/integrations.ts";
import { DELIVERY_FAULTS, WEBHOOK_LIMITS } from "../../../../contract/integrations.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, desc, readClock, readPage } from "../../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { titleOf } from "../../../platform/titles.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { assertOrganiser, loadAsOrganiser, loadTournament, viewTournament } from "../../tournaments/index.ts";
import { bodyOf } from "./bodies.ts";
import { aboutTournament, eventsOf } from "./events.ts";
import { checkAddress, isTaken, type Sender, secretOf, send } from "./sending.ts";

const DISCORD = /^https:\/\/(\w+\.)?discord(app)?\.com\/api\//;

const listWebhooks = (db: Db, tournamentId: number) =>
  db.selectFrom("webhooks").selectAll().where("tournamentId", "=", tournamentId).orderBy("id").execute();

async function assertReachable(sender: Sender, url: URL): Promise<void> {
  if (url.username || url.password)
    throw badInput(
      "bad_address",
      msg("Leave the name and password out of the address. Deliveries are signed."),
    ).about("url");
  const vetted = await checkAddress(sender, url);
  if ("fault" in vetted) throw badInput(vetted.fault, DELIVERY_FAULTS[vetted.fault]).about("url");
}

async function addWebhook(platform: Platform, tx: Db, tournamentId: number, { url, format }: NewWebhook) {
  // Under its lock, so that each event comes either before this webhook or after it.
  const { endedAt } = await loadTournament(tx, tournamentId, { lock: true });
  if (endedAt) throw conflict("already_ended", msg("This tournament has ended."));
  if ((await listWebhooks(tx, tournamentId)).length >= WEBHOOK_LIMITS.perTournament)
    throw conflict(
      "too_many_webhooks",
      msg("A tournament has at most {count} webhooks.", { count: WEBHOOK_LIMITS.perTournament }),
    );
  const knownEvents = eventsOf(await viewTournament(tx, tournamentId, null), platform.publicUrl).map(
    ({ key }) => key,
  );
  const webhook = await tx
    .insertInto("webhooks")
    .values({
      tournamentId,
      url,
      format: format ?? (DISCORD.test(url) ? "discord" : "standard"),
      knownEvents,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...webhook, secret: secretOf(platform, webhook) };
}

export function webhookRoutes(api: Api, sender: Sender): void {
  const { platform } = sender;
  const { db, publicUrl } = platform;

  async function loadOwn(id: number, viewer: Viewer) {
    const tournament = await loadTournament(db, id);
    assertOrganiser(tournament, viewer.id);
    return tournament;
  }
  async function findWebhook({ id, webhookId }: { id: number; webhookId: number }, viewer: Viewer) {
    const tournament = await loadOwn(id, viewer);
    const webhook = (await listWebhooks(db, id)).find((each) => each.id === webhookId);
    if (!webhook) throw notFound(msg("That webhook doesn't exist."));
    return { tournament, webhook };
  }

  api.handle("GET /api/tournaments/:id/webhooks", async ({ params, viewer }) =>
    listWebhooks(db, (await loadOwn(params.id, viewer)).id),
  );

  api.handle("POST /api/tournaments/:id/webhooks", async ({ params, body, viewer, once }) => {
    await loadAsOrganiser(platform, params.id, viewer.id);
    await assertReachable(sender, new URL(body.url));
    return once((tx) => addWebhook(platform, tx, params.id, body));
  });

  api.handle("DELETE /api/tournaments/:id/webhooks/:webhookId", async ({ params, viewer }) => {
    const { webhook } = await findWebhook(params, viewer);
    await db.deleteFrom("webhooks").where("id", "=", webhook.id).execute();
  });

  api.handle("GET /api/tournaments/:id/webhooks/:webhookId/deliveries", async ({ params, query, viewer }) => {
    const { webhook } = await findWebhook(params, viewer);
    const rows = await readPage(
      db.selectFrom("webhookDeliveries").selectAll().where("webhookId", "=", webhook.id),
      query,
      [desc("id")],
    );
    return rows.map((row) => ({
      ...row,
      nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
      createdAt: row.createdAt.toISOString(),
    }));
  });

  api.handle("POST /api/tournaments/:id/webhooks/:webhookId/test", async ({ params, viewer }) => {
    const { tournament, webhook } = await findWebhook(params, viewer);
    const data = aboutTournament({ id: tournament.id, title: titleOf(tournament) }, publicUrl);
    const body = bodyOf(webhook.format, { key: "test", type: "webhook.test", data }, await readClock(db));
    const answer = await send(sender, webhook, `test_${randomUUID()}`, body ?? "");
    return { ...answer, state: isTaken(answer) ? ("delivered" as const) : ("failed" as const) };
  });
}
