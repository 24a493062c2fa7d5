import type { FastifyRequest } from "fastify";
import type { OwnerProof } from "../../../../contract/api/accounts-security.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { type Auth, authHeaders, createAuth } from "../auth.ts";
import { refuse } from "../auth-refusals.ts";
import { checkingPassword, hasPassword } from "../passwords.ts";
import { spendAppCode } from "./app-codes.ts";
import { assertConfirmed } from "./confirmation.ts";

const APP_CODE = /^\d{6}$/;

export async function hasTwoFactor(db: Db, userId: number): Promise<boolean> {
  const user = db.selectFrom("users").select("twoFactorEnabled").where("id", "=", userId);
  return (await user.executeTakeFirstOrThrow()).twoFactorEnabled;
}

/** The password or, for an account that has none, a recent sign-in. */
export async function checkFirstFactor(
  platform: Platform,
  auth: Auth,
  userId: number,
  { password }: OwnerProof,
  request: FastifyRequest,
): Promise<void> {
  if (!(await hasPassword(platform.db, userId))) return assertConfirmed(platform.db, userId, request);
  if (!password) throw badInput("bad_input", msg("Enter your password.")).about("password");
  const headers = authHeaders(request);
  await checkingPassword(platform, userId, () => auth.api.verifyPassword({ body: { password }, headers }));
}

/**
 * For a call that only the account's owner may make, and not whoever finds them signed in. It asks for all
 * that signing in does: the first factor and, with 2FA on, a code, which is then spent.
 */
export function createOwnerCheck(platform: Platform, auth = createAuth(platform)) {
  const { db, limits } = platform;
  return async (userId: number, { password, code }: OwnerProof, request: FastifyRequest): Promise<void> => {
    const headers = authHeaders(request);
    await checkFirstFactor(platform, auth, userId, { password }, request);
    if (!(await hasTwoFactor(db, userId))) return;
    if (!code) {
      throw badInput("code_needed", msg("Enter a code from your authenticator app, or a backup code.")).about(
        "code",
      );
    }
    await limits.spend("secretGuess", `code:${userId}`);
    if (APP_CODE.test(code)) await spendAppCode(db, auth, userId, code, request);
    else await auth.api.verifyBackupCode({ body: { code, disableSession: true }, headers }).catch(refuse);
    await limits.forgive("secretGuess", `code:${userId}`);
  };
}

export type OwnerCheck = ReturnType<typeof createOwnerCheck>;
