import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { type Auth, authHeaders } from "../auth.ts";
import { wrapAddress } from "../auth-addresses.ts";
import { signUp } from "../sign-up.ts";
import { sendCode, signInWithCode } from "./email-codes.ts";
import { passkeySignUpRoutes } from "./passkey-sign-up.ts";
import { suggestUsername } from "./suggestions.ts";
import { signUpWithTicket } from "./tickets.ts";

export function joiningRoutes(api: Api, platform: Platform, auth: Auth): void {
  passkeySignUpRoutes(api, platform);

  api.handle("GET /api/auth/suggest-username", async ({ query }) => ({
    username: await suggestUsername(platform.db, query.from),
  }));

  api.handle("POST /api/auth/sign-up/email", ({ body: { password, ...details }, request, reply }) =>
    signUp(platform, details, { request, reply }, (account) => {
      const body = { ...account, password, email: wrapAddress(account.email) };
      return auth.api.signUpEmail({ body, headers: authHeaders(request), returnHeaders: true });
    }),
  );

  api.handle("POST /api/auth/sign-up/ticket", ({ body, request, reply }) =>
    signUpWithTicket(platform, auth, body, { request, reply }),
  );

  api.handle("POST /api/auth/email-code/send", ({ body }) => sendCode(platform, auth, body.email));

  api.handle("POST /api/auth/email-code/verify", ({ body, request, reply }) =>
    signInWithCode(platform, auth, body, { request, reply }),
  );
}
