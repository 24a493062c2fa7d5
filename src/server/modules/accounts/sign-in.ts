import { APIError } from "better-auth";
import type { FastifyRequest } from "fastify";
import { msg } from "../../../contract/words.ts";
import { Refusal } from "../../platform/errors.ts";
import { networkOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Auth, authHeaders } from "./auth.ts";
import { wrapAddress } from "./auth-addresses.ts";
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

export async function signIn(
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
