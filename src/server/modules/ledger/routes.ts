import { randomUUID } from "node:crypto";
import { formatCredits } from "../../../contract/credits.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { type Api, idempotencyKey } from "../../platform/http/index.ts";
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

  api.handle("POST /api/admin/credits", async ({ body: { userId, amount, reason }, viewer, request }) => {
    if (!(await loadPeople(db, [userId])).find(userId)) throw notFound("user");
    const key = `grant:${viewer.id}:${userId}:${amount}:${idempotencyKey(request) ?? randomUUID()}`;
    await transact(db, async (tx) => {
      const isNew = await pay(platform, tx, {
        key,
        kind: "grant",
        memo: reason,
        from: "treasury",
        to: userId,
        amount,
      });
      if (!isNew) return;
      const detail = `${formatCredits(amount)}: ${reason}`;
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "Granted credits",
        subject: `user:${userId}`,
        detail,
      });
    });
  });
}
