// Better Auth's own sign-in by code or provider skips 2FA, and makes accounts by rules that aren't ours. So we
// decide whose account it is, and this starts its session, or its second step.
import type { BetterAuthPlugin } from "better-auth";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import type { twoFactor } from "better-auth/plugins/two-factor";
import { z } from "zod";
import { signedOut } from "../../platform/errors.ts";

const PATH = "/sign-in/vouched";

export const vouchedSignIn = (secondStep: ReturnType<typeof twoFactor>["hooks"]) =>
  ({
    id: "vouched-sign-in",
    endpoints: {
      signInVouched: createAuthEndpoint(
        PATH,
        { method: "POST", body: z.object({ userId: z.number() }), metadata: { SERVER_ONLY: true } },
        async (call) => {
          const { internalAdapter } = call.context;
          const user = await internalAdapter.findUserById(String(call.body.userId));
          if (!user) throw signedOut();
          await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
          return { user };
        },
      ),
    },
    hooks: {
      after: secondStep.after.map(({ handler }) => ({ matcher: ({ path }) => path === PATH, handler })),
    },
  }) satisfies BetterAuthPlugin;
