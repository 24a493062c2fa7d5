import { APIError } from "better-auth";
import type { FastifyRequest } from "fastify";
import { msg } from "../../../contract/words.ts";
import { Refusal } from "../../platform/errors.ts";
import { networkOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Auth, authHeaders, type Exchange, type NewSession, passCookies } from "./auth.ts";
import { wrapAddress } from "./auth-addresses.ts";
import { confirmLogin } from "./factors/confirmation.ts";
import { finishSignIn } from "./finish-sign-in.ts";
import { hasUsername } from "./people.ts";
import { digest } from "./tokens.ts";

/** Tried for an unknown name, so that it takes as long to refuse as a wrong password. */
const NOBODY = "nobody@versus.invalid";

interface Credentials {
  /** An email address or a username. */
  email: string;
  password: string;
}

const guesserOf = (request: FastifyRequest, email: string) => digest(`${networkOf(request)} ${email}`);

export const forgiveGuesses = ({ limits }: Platform, request: FastifyRequest, email: string) =>
  limits.forgive("passwordGuess", guesserOf(request, email));

async function checkPassword(
  { db, limits }: Platform,
  auth: Auth,
  typed: Credentials,
  request: FastifyRequest,
) {
  const account = await db
    .selectFrom("users")
    .select("email")
    .where((eb) => eb.or([eb("email", "=", typed.email), hasUsername(typed.email)]))
    .executeTakeFirst();

  const guesser = guesserOf(request, account?.email ?? typed.email);
  await limits.spend("passwordGuess", guesser);
  try {
    const body = { email: wrapAddress(account?.email ?? NOBODY), password: typed.password };
    const result = await auth.api.signInEmail({ body, headers: authHeaders(request), returnHeaders: true });
    await limits.forgive("passwordGuess", guesser);
    return result;
  } catch (error) {
    if (!(error instanceof APIError) || error.statusCode >= 500) throw error;
    throw new Refusal(
      401,
      "wrong_password",
      msg("That password doesn't match that email or username."),
    ).about("password");
  }
}

/** With 2FA on, Better Auth has made a challenge in place of a session. */
async function afterFirstStep(platform: Platform, result: NewSession, exchange: Exchange) {
  if (!("twoFactorRedirect" in result.response)) return finishSignIn(platform, result, exchange);
  passCookies(result.headers, exchange.reply);
  return { twoFactorRedirect: true as const };
}

export async function signIn(platform: Platform, auth: Auth, typed: Credentials, exchange: Exchange) {
  return afterFirstStep(platform, await checkPassword(platform, auth, typed, exchange.request), exchange);
}

/** For someone whom an emailed code or a provider has shown to own the account. */
export async function signInVouched(platform: Platform, auth: Auth, userId: number, exchange: Exchange) {
  const { request } = exchange;
  if (request.viewer?.id === userId) return confirmLogin(platform.db, request.viewer);
  const headers = authHeaders(request);
  const result = await auth.api.signInVouched({ body: { userId }, headers, returnHeaders: true });
  return afterFirstStep(platform, result, exchange);
}
