import { APIError } from "better-auth";
import { msg, verbatim } from "../../../contract/words.ts";
import { badInput, conflict, Refusal, signedOut } from "../../platform/errors.ts";
import { CODE_LOCKOUT } from "./auth.ts";

export const startAgain = () =>
  new Refusal(401, "sign_in_expired", msg("That sign-in has expired. Go back and start again."));
export const twoFactorIsOff = () => conflict("two_factor_off", msg("2FA isn't on for this account."));
const passkeyRefused = () => badInput("passkey_refused", msg("That passkey couldn't be checked. Try again."));

/** Better Auth's codes, in our words. */
const REFUSALS: Record<string, () => Refusal> = {
  UNAUTHORIZED: signedOut,
  INVALID_PASSWORD: () => badInput("wrong_password", msg("That isn't your current password.")),
  INVALID_CODE: () =>
    badInput("wrong_code", msg("That code isn't right. Enter the one showing now.")).about("code"),
  INVALID_BACKUP_CODE: () =>
    badInput("wrong_code", msg("That backup code isn't right, or has been used.")).about("code"),
  INVALID_TWO_FACTOR_COOKIE: startAgain,
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: startAgain,
  ACCOUNT_TEMPORARILY_LOCKED: () =>
    new Refusal(
      429,
      "too_fast",
      msg("That's too many wrong codes. Wait {minutes, plural, one {# minute} other {# minutes}}.", {
        minutes: CODE_LOCKOUT.durationSeconds / 60,
      }),
    ).retryAfter(CODE_LOCKOUT.durationSeconds),
  TOTP_ALREADY_ENABLED: () => conflict("two_factor_on", msg("2FA is already on for this account.")),
  TOTP_NOT_ENABLED: twoFactorIsOff,
  TWO_FACTOR_NOT_ENABLED: twoFactorIsOff,
  BACKUP_CODES_NOT_ENABLED: twoFactorIsOff,
  PASSKEY_NOT_FOUND: () =>
    new Refusal(
      401,
      "unknown_passkey",
      msg("That passkey is no longer on any account. Sign in another way."),
    ),
  CHALLENGE_NOT_FOUND: passkeyRefused,
  AUTHENTICATION_FAILED: passkeyRefused,
  FAILED_TO_VERIFY_REGISTRATION: passkeyRefused,
};

/** For the `catch` of a call to Better Auth. */
export function refuse(error: unknown): never {
  if (!(error instanceof APIError)) throw error;
  const known = REFUSALS[error.body?.code ?? ""];
  if (known) throw known();
  throw error.statusCode < 500 ? badInput("bad_input", verbatim(error.message)) : error;
}
