// How other programs work with a site: API tokens, webhooks and the API's reference.
import "./tables.ts";
import { sql } from "kysely";
import { WEBHOOK_LIMITS } from "../../../contract/integrations.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { type Db, secondsFromNow } from "../../platform/database/index.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { passwordChanged } from "../accounts/index.ts";
import { tournamentAdvanced } from "../tournaments/index.ts";
import { addReference } from "./reference.ts";
import { revokeTokensUpTo, tokenRoutes, tokenRules } from "./tokens.ts";
import { resolveByDns } from "./webhooks/addresses.ts";
import { collectEvents, deliverJob, deliverNext } from "./webhooks/deliveries.ts";
import { webhookRoutes } from "./webhooks/routes.ts";

const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    tokens: sql`select name, scopes, created_at, last_used_at from api_tokens where user_id = ${userId} order by id`,
  }),
  async erase(tx, userId) {
    await tx.deleteFrom("apiTokens").where("userId", "=", userId).execute();
  },
};

async function sweepWebhooks(db: Db): Promise<void> {
  const longOver = db
    .selectFrom("tournaments")
    .select("id")
    .where("endedAt", "<", secondsFromNow(-WEBHOOK_LIMITS.keptDays * DAY_SECONDS));
  await db.deleteFrom("webhooks").where("tournamentId", "in", longOver).execute();
}

export function integrationsModule(platform: Platform): Module {
  const { db } = platform;
  const sender = { platform, resolve: resolveByDns };
  return {
    name: "integrations",
    personalData,
    tokens: tokenRules(db),
    routes(api) {
      tokenRoutes(api, db);
      webhookRoutes(api, sender);
      addReference(api, platform);
    },
    jobs: [
      passwordChanged.listen("tokens:password-changed", ({ userId, at }) =>
        revokeTokensUpTo(db, userId, new Date(at)),
      ),
      tournamentAdvanced.listen("webhooks:collect", ({ tournamentId }) =>
        collectEvents(platform, tournamentId),
      ),
      deliverJob.handle(({ webhookId }, { signal }) => deliverNext(sender, webhookId, signal)),
      scheduledJob("webhooks:sweep", "53 4 * * *", () => sweepWebhooks(db)),
    ],
  };
}
