import { z } from "zod";
import { OperatorError } from "../../../platform/errors.ts";
import type { Settings } from "../../../platform/settings.ts";
import { listProviders, returnUrl } from "./catalogue.ts";

export const PROVIDER_TIMEOUT_MS = 10_000;

export const discoveryUrl = (issuer: string) => `${issuer}/.well-known/openid-configuration`;

const documentSchema = z.object({
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  jwks_uri: z.url(),
});

async function assertDiscoverable(issuer: string): Promise<void> {
  const document = await fetch(discoveryUrl(issuer), { signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) })
    .then((reply) => reply.json())
    .catch(() => null);
  if (documentSchema.safeParse(document).success) return;
  throw new OperatorError(`no OpenID Connect provider answers at ${discoveryUrl(issuer)}: check OIDC_ISSUER`);
}

/** For `versus doctor`. */
export async function describeProviders(settings: Settings): Promise<string> {
  const { OIDC_ISSUER, PUBLIC_URL = "" } = settings;
  if (OIDC_ISSUER) await assertDiscoverable(OIDC_ISSUER);
  const lines = listProviders(settings).map(
    ({ id, name }) => `${name} (redirect URI ${returnUrl(PUBLIC_URL, id)})`,
  );
  // not-text: for the operator
  return lines.join(", ") || "none (no GOOGLE_, DISCORD_ or OIDC_CLIENT_ID is set)";
}
