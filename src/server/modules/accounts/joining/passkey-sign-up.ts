import { AsyncLocalStorage } from "node:async_hooks";
import type { FastifyRequest } from "fastify";
import { t } from "../../../../contract/words.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { authHeaders, passCookies } from "../auth.ts";
import { refuse } from "../auth-refusals.ts";
import { passkeyAuthOf } from "../factors/passkey-auth.ts";
import { assertGateOpen } from "../members/admission.ts";
import { assertMayJoin, type NewAccount, signUp } from "../sign-up.ts";

const CHALLENGE_COOKIE = "joining-passkey";
/** The plugin wants an id before there is an account. Ours start at 1. */
const NOBODY = "0";

/** With a login's cookie, the plugin would add the passkey to that account. */
function guestHeaders(request: FastifyRequest): Headers {
  const headers = authHeaders(request);
  const cookies = request.headers.cookie?.split(";") ?? [];
  headers.set("cookie", cookies.find((cookie) => cookie.includes(`.${CHALLENGE_COOKIE}=`)) ?? "");
  return headers;
}

export function passkeySignUpRoutes(api: Api, platform: Platform): void {
  const joining = new AsyncLocalStorage<NewAccount>();
  const passkeyAuth = passkeyAuthOf(platform, {
    advanced: { webAuthnChallengeCookie: CHALLENGE_COOKIE },
    registration: {
      requireSession: false,
      resolveUser: ({ context }) => ({ id: NOBODY, name: context ?? "" }),
      // It runs in the transaction that stores the passkey, so there is never an account without one.
      async afterVerification({ ctx }) {
        const account = joining.getStore();
        if (!account) throw new Error("A passkey was verified outside a sign-up.");
        const user = await ctx.context.internalAdapter.createUser(account, { method: "passkey" });
        return { userId: user.id };
      },
    },
  });

  api.handle("POST /api/auth/sign-up/passkey-options", async ({ body, request, reply }) => {
    const auth = await passkeyAuth();
    await assertGateOpen(platform.db, body.invitation);
    await assertMayJoin(platform, body);
    const { headers, response } = await auth.generatePasskeyRegistrationOptions({
      query: { context: body.username },
      headers: guestHeaders(request),
      returnHeaders: true,
    });
    passCookies(headers, reply);
    return { ...response, rp: { ...response.rp, name: await loadSiteName(platform.db) } };
  });

  api.handle("POST /api/auth/sign-up/passkey", async ({ body: { response, ...details }, request, reply }) => {
    const auth = await passkeyAuth();
    const verify = () =>
      auth.verifyPasskeyRegistration({
        body: { response, name: t("First passkey"), createSession: true },
        headers: guestHeaders(request),
        returnHeaders: true,
      });
    return signUp(platform, details, { request, reply }, async (account) => {
      const stored = await joining.run(account, verify).catch(refuse);
      return { headers: stored.headers, response: { user: { id: stored.response.userId } } };
    });
  });
}
