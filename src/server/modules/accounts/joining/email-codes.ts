import { hash } from "node:crypto";
import { APIError } from "better-auth";
import { msg } from "../../../../contract/words.ts";
import { badInput, conflict, unavailable } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import type { Auth, Exchange } from "../auth.ts";
import { isKnownDevice } from "../devices/known-devices.ts";
import { codeLetter } from "../letters.ts";
import { signInVouched } from "../sign-in.ts";
import { digest } from "../tokens.ts";
import { issueTicket } from "./tickets.ts";

/** Better Auth keeps each code under an address. This one names nobody, and suits its rule for addresses. */
const keyOf = (email: string) => ({
  email: `${hash("sha256", email)}@versus.invalid`,
  type: "sign-in" as const,
});

async function cancelCode(auth: Auth, email: string): Promise<void> {
  const { internalAdapter } = await auth.$context;
  await internalAdapter.deleteVerificationByIdentifier(`sign-in-otp-${keyOf(email).email}`);
}

export async function sendCode({ db, limits, mail }: Platform, auth: Auth, email: string): Promise<void> {
  if (!mail.isSetUp) throw unavailable("mail_not_set_up", msg("This site can't send email."));
  await limits.spend("accountMail", `code:${digest(email)}`);
  await cancelCode(auth, email);
  const code = await auth.api.createVerificationOTP({ body: keyOf(email) });
  await mail.queue(db, codeLetter(email, await loadSiteName(db), code));
}

async function spendCode(auth: Auth, email: string, otp: string): Promise<void> {
  await auth.api.checkVerificationOTP({ body: { ...keyOf(email), otp } }).catch((error) => {
    if (!(error instanceof APIError) || error.statusCode >= 500) throw error;
    // It looks for an account only once the code has proved right.
    if (error.body?.code === "USER_NOT_FOUND") return;
    const reason =
      error.body?.code === "INVALID_OTP"
        ? msg("That code isn't right. Use the one in our latest email.")
        : msg("That code has expired, or has had too many tries. Ask for a new one.");
    throw badInput("wrong_code", reason).about("code");
  });
  await cancelCode(auth, email);
}

export async function signInWithCode(
  platform: Platform,
  auth: Auth,
  { email, code }: { email: string; code: string },
  exchange: Exchange,
) {
  const { db } = platform;
  await spendCode(auth, email, code);
  const account = await db
    .selectFrom("users")
    .select(["id", "username", "emailSignsIn"])
    .where("email", "=", email)
    .executeTakeFirst();
  if (!account) return issueTicket(platform, { email, emailVerified: true, name: "", username: "" });

  if (!account.emailSignsIn) {
    // A stranger may have made the account, and would keep their own way into it.
    if (!(await isKnownDevice(platform, db, account.id, exchange.request))) {
      throw conflict(
        "email_unclaimed",
        msg(
          "This address belongs to @{username}, which takes its first code only in a browser that has signed in to it. Sign in as you did before, or choose “Forgot password?”.",
          { username: account.username },
        ),
      );
    }
    await db
      .updateTable("users")
      .set({ emailVerified: true, emailSignsIn: true })
      .where((eb) => eb.and({ id: account.id, email }))
      .execute();
  }
  return signInVouched(platform, auth, account.id, exchange);
}
