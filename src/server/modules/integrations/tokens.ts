import { hash, randomBytes } from "node:crypto";
import type { Selectable } from "kysely";
import type { CallName } from "../../../contract/api/index.ts";
import type { ApiToken, NewToken } from "../../../contract/api/integrations.ts";
import { TOKEN_LIMITS, TOKEN_PREFIX } from "../../../contract/integrations.ts";
import { hasStakes, NO_STAKES, type Stakes } from "../../../contract/stakes.ts";
import { msg } from "../../../contract/words.ts";
import { acquireLock, type Db, now, secondsFromNow } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { TokenRules, Viewer } from "../../platform/viewer.ts";
import { viewBattle } from "../battles/index.ts";
import { hasCredits, loadTournament } from "../tournaments/index.ts";

/** How stale "last used" may be, so that a busy script doesn't write on every call. */
const ACTIVITY_SECONDS = 5 * 60;

const hashOf = (token: string) => hash("sha256", token, "base64url");

async function identify(db: Db, token: string): Promise<Viewer | null> {
  const found = await db
    .selectFrom("apiTokens")
    .innerJoin("users", "users.id", "apiTokens.userId")
    .select(["apiTokens.id", "userId", "scopes", "admission", "suspendedAt", "language"])
    .select((eb) => eb("lastUsedAt", ">", secondsFromNow(-ACTIVITY_SECONDS)).as("wasJustUsed"))
    .where("tokenHash", "=", hashOf(token))
    .executeTakeFirst();
  if (!found) return null;
  const { id, userId, scopes, admission, suspendedAt, wasJustUsed } = found;
  if (!wasJustUsed) await db.updateTable("apiTokens").set({ lastUsedAt: now }).where("id", "=", id).execute();
  // Staff's powers take a login.
  return {
    id: userId,
    role: "user",
    admission,
    isSuspended: suspendedAt !== null,
    sessionId: 0,
    language: found.language,
    scopes,
  };
}

async function holdsCredits(db: Db, call: CallName, id: number): Promise<boolean> {
  if (call.includes("/api/tournaments/")) return hasCredits(await loadTournament(db, id));
  const battle = await viewBattle(db, id, null);
  return (
    hasStakes(battle) ||
    (battle.tournamentId !== null && hasCredits(await loadTournament(db, battle.tournamentId)))
  );
}

export const tokenRules = (db: Db): TokenRules => ({
  identify: (token) => identify(db, token),
  async assertMayOrganise(call, { params, body }) {
    const { id } = params as { id?: number };
    const stakesCredits = Object.keys(NO_STAKES).some(
      (name) => (body as Partial<Stakes> | undefined)?.[name as keyof Stakes],
    );
    if (stakesCredits || (id && (await holdsCredits(db, call, id))))
      throw forbidden("needs_login", msg("A token can't organise a contest that has credits at stake."));
  },
});

const viewToken = (row: Selectable<Tables["apiTokens"]>): ApiToken => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
  lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
});

const loadOwn = (db: Db, userId: number) =>
  db.selectFrom("apiTokens").selectAll().where("userId", "=", userId).orderBy("id", "desc").execute();

async function makeToken(tx: Db, userId: number, { name, scopes }: NewToken) {
  await acquireLock(tx, "tokens", userId);
  if ((await loadOwn(tx, userId)).length >= TOKEN_LIMITS.perAccount)
    throw conflict(
      "too_many_tokens",
      msg("You already have {count} tokens. Revoke one first.", { count: TOKEN_LIMITS.perAccount }),
    );
  const token = TOKEN_PREFIX + randomBytes(32).toString("base64url");
  const row = await tx
    .insertInto("apiTokens")
    .values({ userId, name, scopes: [...new Set(scopes)], tokenHash: hashOf(token) })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...viewToken(row), token };
}

/** Whoever knew the old password could have made them. */
export async function revokeTokensUpTo(db: Db, userId: number, time: Date): Promise<void> {
  await db.deleteFrom("apiTokens").where("userId", "=", userId).where("createdAt", "<=", time).execute();
}

export function tokenRoutes(api: Api, db: Db): void {
  api.handle("GET /api/me/tokens", async ({ viewer }) => (await loadOwn(db, viewer.id)).map(viewToken));
  api.handle("POST /api/me/tokens", ({ body, viewer, once }) => once((tx) => makeToken(tx, viewer.id, body)));
  api.handle("DELETE /api/me/tokens/:id", async ({ params, viewer }) => {
    await db
      .deleteFrom("apiTokens")
      .where((eb) => eb.and({ id: params.id, userId: viewer.id }))
      .returning("id")
      .executeTakeFirstOrThrow(() => notFound(msg("That token doesn't exist.")));
  });
}
