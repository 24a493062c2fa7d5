// The round trip to a provider, by Better Auth's clients and its state cookie. Its own callback would also make
// and link accounts, so ours stops at who the person is.
import { type BetterAuthPlugin, betterAuth, generateGenericState, parseGenericState } from "better-auth";
import { createAuthEndpoint } from "better-auth/api";
import { generateIdTokenNonce } from "better-auth/oauth2";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { z } from "zod";
import { msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { authOptions } from "../auth.ts";
import { newToken } from "../tokens.ts";
import { type Provider, returnUrl } from "./catalogue.ts";
import { discoveryUrl } from "./discovery.ts";

/** As long as Better Auth's state cookie lasts. */
const TRIP_MS = 10 * 60_000;

const startAgain = () =>
  badInput("dead_sign_in", msg("That sign-in has expired, or began in another browser. Start again."));

function clientIn<Client>({ socialProviders: [client] }: { socialProviders: Client[] }): Client {
  if (!client) throw new Error("The provider's discovery document can't be read, or names no keys.");
  return client;
}

function roundTrip(redirectURI: string) {
  const leave = createAuthEndpoint.serverOnly(
    { method: "POST", body: z.object({ connectTo: z.number().optional() }) },
    async (call) => {
      const client = clientIn(call.context);
      const secrets = { codeVerifier: newToken(), idTokenNonce: generateIdTokenNonce(client) };
      const { state } = await generateGenericState(call, {
        ...secrets,
        callbackURL: redirectURI,
        serverContext: call.body,
        expiresAt: Date.now() + TRIP_MS,
      });
      return { url: String(await client.createAuthorizationURL({ ...secrets, state, redirectURI })) };
    },
  );

  const comeBack = createAuthEndpoint.serverOnly(
    { method: "POST", body: z.object({ code: z.string(), state: z.string(), iss: z.string().optional() }) },
    async (call) => {
      const client = clientIn(call.context);
      const { code, state, iss } = call.body;
      const trip = await parseGenericState(call, state).catch(() => null);
      // One provider's answer must never be taken for another's.
      if (trip?.callbackURL !== redirectURI || (iss && client.issuer && iss !== client.issuer))
        throw startAgain();

      const tokens = await client.validateAuthorizationCode({
        code,
        codeVerifier: trip.codeVerifier,
        redirectURI,
      });
      const found =
        tokens && (await client.getUserInfo({ ...tokens, expectedIdTokenNonce: trip.idTokenNonce }));
      const subject = found && (await client.accountSubject({ tokens, profile: found.data }));
      if (!found || !subject) throw new Error("The provider's answer names nobody, or failed its checks.");
      const claims: Record<string, unknown> = { ...found.data };
      return {
        subject: String(subject),
        user: { ...found.user, username: claims.preferred_username ?? claims.username },
        connectTo: trip.serverContext?.connectTo,
      };
    },
  );

  return { id: "round-trip", endpoints: { leave, comeBack } } satisfies BetterAuthPlugin;
}

export async function createClient(platform: Platform, { id, issuer, clientId, clientSecret }: Provider) {
  const options = authOptions(platform);
  const discovered = (at: string) => ({
    providerId: id,
    clientId,
    clientSecret,
    discoveryUrl: discoveryUrl(at),
    scopes: ["openid", "email", "profile"],
    // OpenID Connect's default, and the one that OAuth obliges every server to take.
    authentication: "basic" as const,
    requireIdTokenVerification: true,
  });
  const auth = betterAuth({
    ...options,
    account: { ...options.account, storeStateStrategy: "cookie" },
    socialProviders: issuer ? {} : { [id]: { clientId, clientSecret } },
    plugins: [
      genericOAuth({ config: issuer ? [discovered(issuer)] : [] }),
      roundTrip(returnUrl(platform.publicUrl, id)),
    ],
  });
  clientIn(await auth.$context);
  return auth.api;
}
