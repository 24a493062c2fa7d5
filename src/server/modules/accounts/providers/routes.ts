import { z } from "zod";
import { displayName, email } from "../../../../contract/api/accounts.ts";
import type { ProviderId } from "../../../../contract/joining.ts";
import { msg } from "../../../../contract/words.ts";
import { transact } from "../../../platform/database/index.ts";
import { signedOut } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { loadSiteName } from "../../../platform/site-settings.ts";
import { type Auth, authHeaders, type Exchange, passCookies } from "../auth.ts";
import { assertEmailFree } from "../availability.ts";
import type { OwnerCheck } from "../factors/owner-check.ts";
import { removeWayIn } from "../factors/ways-in.ts";
import { issueTicket } from "../joining/tickets.ts";
import { connectedLetter } from "../letters.ts";
import { loadMe } from "../people.ts";
import { signInVouched } from "../sign-in.ts";
import { connect, disconnect, findConnected, type Subject } from "./connections.ts";
import { createProviderCalls } from "./provider-calls.ts";

/** What a provider says of someone only fills in the form, so whatever doesn't fit is left for them to type. */
const profileSchema = z.object({
  email: email.catch(""),
  emailVerified: z.boolean().catch(false),
  name: displayName.catch(""),
  username: displayName.transform((name) => name.replace(/@.*/, "")).catch(""),
});

export function providerRoutes(api: Api, platform: Platform, auth: Auth, checkOwner: OwnerCheck): void {
  const { db } = platform;
  const { find, ask } = createProviderCalls(platform);

  async function leave(id: ProviderId, { request, reply }: Exchange, connectTo?: number) {
    const { headers, response } = await ask(find(id), (client) =>
      client.leave({ body: { connectTo }, headers: authHeaders(request), returnHeaders: true }),
    );
    passCookies(headers, reply);
    return response;
  }

  const connectAndTell = (userId: number, subject: Subject, name: string) =>
    transact(db, async (tx) => {
      await connect(tx, userId, subject);
      const user = await loadMe(tx, userId);
      await platform.mail.queue(tx, connectedLetter(user, await loadSiteName(tx), name, platform.publicUrl));
      return { user };
    });

  api.handle("POST /api/auth/providers/:provider/start", ({ params, request, reply }) =>
    leave(params.provider, { request, reply }),
  );

  api.handle(
    "POST /api/auth/providers/:provider/connect",
    async ({ viewer, params, body, request, reply }) => {
      await checkOwner(viewer.id, body, request);
      return leave(params.provider, { request, reply }, viewer.id);
    },
  );

  api.handle(
    "POST /api/auth/providers/:provider/finish",
    async ({ viewer, params, body, request, reply }) => {
      const provider = find(params.provider);
      const { id, name, issuer } = provider;
      const { headers, response } = await ask(provider, (client) =>
        client.comeBack({ body, headers: authHeaders(request), returnHeaders: true }),
      );
      passCookies(headers, reply);
      // Another issuer may give someone else the same subject, and the operator can change the issuer.
      const subject = {
        providerId: id,
        accountId: issuer ? `${issuer}#${response.subject}` : response.subject,
      };

      if (response.connectTo) {
        if (!viewer || viewer.id !== response.connectTo) throw signedOut();
        return connectAndTell(viewer.id, subject, name);
      }
      const userId = await findConnected(db, subject);
      if (userId) return signInVouched(platform, auth, userId, { request, reply });

      const profile = profileSchema.parse(response.user);
      profile.emailVerified &&= profile.email !== "";
      // A shared address never opens an account: either side may have been registered by a stranger.
      if (profile.emailVerified) {
        const advice = msg(
          "That email already has an account. Sign in to it another way, then connect {name} under Login Information.",
          { name },
        );
        await assertEmailFree(db, profile.email, advice);
      }
      return issueTicket(platform, profile, subject);
    },
  );

  api.handle("DELETE /api/auth/providers/:provider", ({ viewer, params }) =>
    removeWayIn(platform, viewer.id, (tx) => disconnect(tx, viewer.id, params.provider)),
  );
}
