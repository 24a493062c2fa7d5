import { msg } from "../../../../contract/words.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { type Auth, authHeaders, passCookies } from "../auth.ts";
import { refuse } from "../auth-refusals.ts";
import { finishSignIn } from "../finish-sign-in.ts";
import { refreshLogins } from "../logins.ts";
import { loadMe } from "../people.ts";
import { awaitedUserId, spendAppCode } from "./app-codes.ts";
import { checkFirstFactor, type OwnerCheck } from "./owner-check.ts";

export function twoFactorRoutes(api: Api, platform: Platform, auth: Auth, checkOwner: OwnerCheck): void {
  const { db, limits } = platform;

  api.handle("POST /api/auth/two-factor/enable", async ({ viewer, body, request }) => {
    const issuer = await loadSiteName(db);
    await checkFirstFactor(platform, auth, viewer.id, body, request);
    const setUp = await auth.api
      .enableTwoFactor({ body: { ...body, issuer }, headers: authHeaders(request) })
      .catch(refuse);
    if (setUp.method !== "totp") throw new Error("Better Auth set up a method other than TOTP.");
    return setUp;
  });

  api.handle("POST /api/auth/two-factor/verify-totp", async ({ viewer, body, request, reply }) => {
    // Better Auth counts wrong codes at sign-in only.
    if (viewer) await limits.spend("secretGuess", `code:${viewer.id}`);
    const userId = viewer?.id ?? (await awaitedUserId(auth, request));
    const result = await spendAppCode(db, auth, userId, body.code, request);
    if (!viewer) return finishSignIn(platform, result, { request, reply });
    // Turning 2FA on or off gives this device a new session.
    passCookies(result.headers, reply);
    refreshLogins(platform, db, viewer.id);
    return { user: await loadMe(db, viewer.id) };
  });

  api.handle("POST /api/auth/two-factor/verify-backup-code", async ({ viewer, body, request, reply }) => {
    if (viewer) throw conflict("signed_in", msg("You're already signed in."));
    const headers = authHeaders(request);
    const result = await auth.api.verifyBackupCode({ body, headers, returnHeaders: true }).catch(refuse);
    return finishSignIn(platform, result, { request, reply });
  });

  api.handle("POST /api/auth/two-factor/generate-backup-codes", async ({ viewer, body, request }) => {
    await checkOwner(viewer.id, body, request);
    return auth.api.generateBackupCodes({ body, headers: authHeaders(request) }).catch(refuse);
  });

  api.handle("POST /api/auth/two-factor/disable", async ({ viewer, body, request, reply }) => {
    await checkOwner(viewer.id, body, request);
    const { headers } = await auth.api
      .disableTwoFactor({ body, headers: authHeaders(request), returnHeaders: true })
      .catch(refuse);
    passCookies(headers, reply);
    refreshLogins(platform, db, viewer.id);
  });
}
