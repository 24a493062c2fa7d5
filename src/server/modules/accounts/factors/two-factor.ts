import { conflict } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { type Auth, authHeaders, passCookies } from "../auth.ts";
import { refuse } from "../auth-refusals.ts";
import { finishSignIn } from "../finish-sign-in.ts";
import { refreshLogins } from "../logins.ts";
import { checkingPassword } from "../passwords.ts";
import { loadMe } from "../people.ts";

export function twoFactorRoutes(api: Api, platform: Platform, auth: Auth): void {
  const { db, limits } = platform;

  api.handle("POST /api/auth/two-factor/enable", async ({ viewer, body, request }) => {
    const issuer = await loadSiteName(db);
    const enable = () =>
      auth.api.enableTwoFactor({ body: { ...body, issuer }, headers: authHeaders(request) });
    const setUp = await checkingPassword(platform, viewer.id, enable);
    if (setUp.method !== "totp") throw new Error("Better Auth set up a method other than TOTP.");
    return setUp;
  });

  api.handle("POST /api/auth/two-factor/verify-totp", async ({ viewer, body, request, reply }) => {
    // Better Auth counts wrong codes at sign-in only.
    if (viewer) await limits.spend("secretGuess", `code:${viewer.id}`);
    const headers = authHeaders(request);
    const result = await auth.api.verifyTOTP({ body, headers, returnHeaders: true }).catch(refuse);
    if (!viewer) return finishSignIn(platform, result, { request, reply });
    // Turning 2FA on or off gives this device a new session.
    passCookies(result.headers, reply);
    refreshLogins(platform, db, viewer.id);
    return { user: await loadMe(db, viewer.id) };
  });

  api.handle("POST /api/auth/two-factor/verify-backup-code", async ({ viewer, body, request, reply }) => {
    if (viewer) throw conflict("signed_in", "You're already signed in.");
    const headers = authHeaders(request);
    const result = await auth.api.verifyBackupCode({ body, headers, returnHeaders: true }).catch(refuse);
    return finishSignIn(platform, result, { request, reply });
  });

  api.handle("POST /api/auth/two-factor/generate-backup-codes", ({ viewer, body, request }) => {
    const generate = () => auth.api.generateBackupCodes({ body, headers: authHeaders(request) });
    return checkingPassword(platform, viewer.id, generate);
  });

  api.handle("POST /api/auth/two-factor/disable", async ({ viewer, body, request, reply }) => {
    const disable = () =>
      auth.api.disableTwoFactor({ body, headers: authHeaders(request), returnHeaders: true });
    const { headers } = await checkingPassword(platform, viewer.id, disable);
    passCookies(headers, reply);
    refreshLogins(platform, db, viewer.id);
  });
}
