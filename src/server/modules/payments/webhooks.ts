import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import { type Payments, requireProvider } from "./context.ts";
import { accountSync, paymentMatch, payoutSync, purchaseSync } from "./jobs.ts";
import type { News } from "./providers/provider.ts";

const MAX_EVENT_BYTES = 1024 * 1024;

/** Queues a fresh reading of what the news is about. The operator's other business matches no row. */
async function followUp(db: Db, { about, id }: News): Promise<void> {
  if (about === "payment") return paymentMatch.queue(db, { paymentId: id }, { key: id });
  const { job, ours } = {
    checkout: {
      job: purchaseSync,
      ours: db.selectFrom("purchases").select(["id", "userId"]).where("sessionId", "=", id),
    },
    account: {
      job: accountSync,
      ours: db.selectFrom("payoutAccounts").select(["userId as id", "userId"]).where("accountId", "=", id),
    },
    transfer: {
      job: payoutSync,
      ours: db.selectFrom("payouts").select(["id", "userId"]).where("reference", "=", id),
    },
  }[about];
  const row = await ours.executeTakeFirst();
  if (row) await job.queue(db, row);
}

export async function matchPayment(payments: Payments, paymentId: string): Promise<void> {
  const sessionId = await requireProvider(payments).webhooks?.findCheckout(paymentId);
  if (sessionId) await followUp(payments.platform.db, { about: "checkout", id: sessionId });
}

export function webhookRoutes(api: Api, payments: Payments): void {
  // The signature covers the exact bytes.
  const raw = { parseAs: "buffer", bodyLimit: MAX_EVENT_BYTES } as const;
  api.server.removeAllContentTypeParsers();
  api.server.addContentTypeParser("application/json", raw, (_request, body, done) => done(null, body));

  api.handle("POST /api/webhooks/stripe", async ({ request: { body, headers } }) => {
    const { webhooks } = requireProvider(payments);
    if (!webhooks) throw notFound(msg("That webhook doesn't exist."));
    const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
    const news = await webhooks.read(bytes, String(headers["stripe-signature"]));
    if (news) await followUp(payments.platform.db, news);
  });
}
