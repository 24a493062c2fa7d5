import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { authHeaders, createAuth, passCookies } from "./auth.ts";
import { refreshLogins } from "./logins.ts";
import { loadMe } from "./people.ts";
import { signIn } from "./sign-in.ts";
import { signUp } from "./sign-up.ts";

export function accountRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  const auth = createAuth(platform);

  api.handle("POST /api/auth/sign-up/email", async ({ body, request, reply }) => {
    const { headers, response } = await signUp(db, auth, body, authHeaders(request));
    passCookies(headers, reply);
    return { user: await loadMe(db, Number(response.user.id)) };
  });

  api.handle("POST /api/auth/sign-in/email", async ({ body, request, reply }) => {
    const { headers, response } = await signIn(platform, auth, body, request);
    passCookies(headers, reply);
    return { user: await loadMe(db, Number(response.user.id)) };
  });

  api.handle("POST /api/auth/sign-out", async ({ viewer, request, reply }) => {
    const { headers } = await auth.api.signOut({ headers: authHeaders(request), returnHeaders: true });
    passCookies(headers, reply);
    if (viewer) refreshLogins(platform, db, viewer.id);
  });

  api.handle("GET /api/me", async ({ viewer, request, reply }) => {
    if (!viewer) return null;
    // Every visit starts here, so this is where a login in use gets its expiry moved on.
    const { headers } = await auth.api.getSession({ headers: authHeaders(request), returnHeaders: true });
    passCookies(headers, reply);
    return loadMe(db, viewer.id);
  });
}
