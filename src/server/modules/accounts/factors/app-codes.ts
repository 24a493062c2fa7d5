// An authenticator app's codes. Better Auth checks them, but would take each any number of times.
import type { FastifyRequest } from "fastify";
import { msg } from "../../../../contract/words.ts";
import { type Db, now, secondsFromNow } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import { readCookie } from "../../../platform/http/cookies.ts";
import { type Auth, authHeaders } from "../auth.ts";
import { refuse, startAgain, twoFactorIsOff } from "../auth-refusals.ts";

/** A code is valid for three steps of 30 seconds. The rest allows for machines whose clocks differ. */
const SPENT_SECONDS = 180;

/** Whose password this browser has given, in a sign-in that waits for its second step. */
export async function awaitedUserId(auth: Auth, request: FastifyRequest): Promise<number> {
  const { createAuthCookie, internalAdapter } = await auth.$context;
  const [challenge] =
    readCookie(request.headers.cookie, createAuthCookie("two_factor").name)?.split(".") ?? [];
  const waiting = challenge && (await internalAdapter.findVerificationValue(challenge));
  const userId = waiting ? Number(waiting.value) : 0;
  if (!userId) throw startAgain();
  return userId;
}

/** The code is marked as spent before it is checked, so that of two requests at once only one gets through. */
export async function spendAppCode(
  db: Db,
  auth: Auth,
  userId: number,
  code: string,
  request: FastifyRequest,
) {
  const { id: twoFactorId } = await db
    .selectFrom("twoFactors")
    .select("id")
    .where("userId", "=", userId)
    .executeTakeFirstOrThrow(twoFactorIsOff);
  const expiresAt = secondsFromNow(SPENT_SECONDS);
  await db
    .insertInto("spentCodes")
    .values({ twoFactorId, code, expiresAt })
    .onConflict((spent) =>
      spent
        .columns(["twoFactorId", "code"])
        .doUpdateSet({ expiresAt })
        .where("spentCodes.expiresAt", "<", now),
    )
    .returning("code")
    .executeTakeFirstOrThrow(() =>
      badInput("wrong_code", msg("That code has been used. Wait for your app's next one.")).about("code"),
    );

  const result = await auth.api
    .verifyTOTP({ body: { code }, headers: authHeaders(request), returnHeaders: true })
    .catch(async (error) => {
      await db
        .deleteFrom("spentCodes")
        .where((eb) => eb.and({ twoFactorId, code }))
        .execute();
      return refuse(error);
    });
  // With the cookies of two accounts, the code could be spent for one and checked for the other.
  if (Number(result.response.user.id) !== userId) throw startAgain();
  return result;
}
