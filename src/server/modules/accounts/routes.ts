import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { authHeaders, createAuth, passCookies } from "./auth.ts";
import { deviceRoutes } from "./devices/routes.ts";
import { createOwnerCheck } from "./factors/owner-check.ts";
import { passkeyRoutes } from "./factors/passkeys.ts";
import { twoFactorRoutes } from "./factors/two-factor.ts";
import { identityRoutes } from "./identity/routes.ts";
import { joiningRoutes } from "./joining/routes.ts";
import { refreshLogins } from "./logins.ts";
import { memberRoutes } from "./members/routes.ts";
import { loadMe } from "./people.ts";
import { providerRoutes } from "./providers/routes.ts";
import { recoveryRoutes } from "./recovery/routes.ts";
import { loadSecurity } from "./security.ts";
import { signIn } from "./sign-in.ts";

export function accountRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  const auth = createAuth(platform);
  const checkOwner = createOwnerCheck(platform, auth);

  joiningRoutes(api, platform, auth);
  providerRoutes(api, platform, auth, checkOwner);
  deviceRoutes(api, platform);
  recoveryRoutes(api, platform, auth, checkOwner);
  twoFactorRoutes(api, platform, auth, checkOwner);
  passkeyRoutes(api, platform, checkOwner);
  identityRoutes(api, platform, checkOwner);
  memberRoutes(api, platform);

  api.handle("POST /api/auth/sign-in/email", ({ body, request, reply }) =>
    signIn(platform, auth, body, { request, reply }),
  );

  api.handle("POST /api/auth/sign-out", async ({ viewer, request, reply }) => {
    const { headers } = await auth.api.signOut({ headers: authHeaders(request), returnHeaders: true });
    passCookies(headers, reply);
    if (viewer) refreshLogins(platform, db, viewer.id);
  });

  api.handle("PUT /api/me/time-zone", async ({ body, viewer }) => {
    await platform.db.updateTable("users").set(body).where("id", "=", viewer.id).execute();
  });

  api.handle("GET /api/me", async ({ viewer, request, reply }) => {
    if (!viewer) return null;
    // Every visit starts here, so this is where a login in use gets its expiry moved on.
    const { headers } = await auth.api.getSession({ headers: authHeaders(request), returnHeaders: true });
    passCookies(headers, reply);
    return loadMe(db, viewer.id);
  });

  api.handle("GET /api/me/security", ({ viewer }) => loadSecurity(platform, auth, viewer.id));

  api.handle("PATCH /api/me/security", async ({ viewer, body }) => {
    await db.updateTable("users").set(body).where("id", "=", viewer.id).execute();
  });
}
