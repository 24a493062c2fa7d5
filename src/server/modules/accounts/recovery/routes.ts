import { hashPassword } from "better-auth/crypto";
import { msg } from "../../../../contract/words.ts";
import { transact } from "../../../platform/database/index.ts";
import { conflict, unavailable } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { type Auth, authHeaders } from "../auth.ts";
import type { OwnerCheck } from "../factors/owner-check.ts";
import { checkingPassword, storePassword } from "../passwords.ts";
import { loadMe } from "../people.ts";
import { forgiveGuesses } from "../sign-in.ts";
import { requestReset, resetPassword, retireOldPassword } from "./reset.ts";
import { sendVerification, verifyEmail } from "./verification.ts";

export function recoveryRoutes(api: Api, platform: Platform, auth: Auth, checkOwner: OwnerCheck): void {
  const { db, limits, mail } = platform;

  api.handle("POST /api/auth/change-password", async ({ viewer, body, request }) => {
    const change = () => auth.api.changePassword({ body, headers: authHeaders(request) });
    await checkingPassword(platform, viewer.id, change, "currentPassword");
    await transact(db, (tx) => retireOldPassword(platform, tx, viewer.id, viewer.sessionId));
  });

  api.handle("POST /api/auth/set-password", async ({ viewer, body, request }) => {
    await checkOwner(viewer.id, body, request);
    const hashed = await hashPassword(body.newPassword);
    await transact(db, async (tx) => {
      await storePassword(tx, viewer.id, hashed);
      await retireOldPassword(platform, tx, viewer.id, viewer.sessionId);
    });
  });

  api.handle("POST /api/auth/request-password-reset", ({ body }) => requestReset(platform, body.email));

  api.handle("POST /api/auth/reset-password", async ({ body, request }) => {
    const { email, username } = await resetPassword(platform, body.token, body.newPassword);
    // People reset after guessing until they are stopped, and the new password must work at once.
    await forgiveGuesses(platform, request, email);
    return { username };
  });

  api.handle("POST /api/auth/send-verification-email", async ({ viewer }) => {
    const me = await loadMe(db, viewer.id);
    if (me.emailVerified) throw conflict("already_verified", msg("Your email is already verified."));
    if (!mail.isSetUp) throw unavailable("mail_not_set_up", msg("This site can't send email."));
    await limits.spend("accountMail", `verify:${me.id}`);
    await sendVerification(platform, me);
  });

  api.handle("POST /api/auth/verify-email", ({ body, request }) =>
    verifyEmail(platform, body.token, request),
  );
}
