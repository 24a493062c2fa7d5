import { randomUUID } from "node:crypto";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { pay } from "./moves.ts";
import { listTransfers } from "./transfers.ts";
import { loadHistory, loadTreasury, loadWallet } from "./wallet.ts";

export function ledgerRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/wallet", ({ viewer }) => loadWallet(platform, db, viewer.id));
  api.handle("GET /api/wallet/history", ({ query, viewer }) => loadHistory(db, viewer.id, query));
  api.handle("GET /api/admin/treasury", () => loadTreasury(db));
  api.handle("GET /api/admin/transfers", ({ query }) => listTransfers(db, query));

  api.handle("POST /api/admin/credits", ({ body: { userId, amount, reason }, viewer, once }) =>
    once(async (tx) => {
      if (!(await loadPeople(tx, [userId])).find(userId)) throw notFound(msg("That user doesn't exist."));
      await pay(platform, tx, {
        key: `grant:${randomUUID()}`,
        kind: "grant",
        memo: reason,
        from: "treasury",
        to: userId,
        amount,
      });
      const detail = { code: "grant", credits: amount, reason } as const;
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "credits_granted",
        subject: `user:${userId}`,
        detail,
      });
    }),
  );
}
