import type { ProviderId } from "../../../../contract/joining.ts";
import type { Settings } from "../../../platform/settings.ts";

export interface Provider {
  id: ProviderId;
  name: string;
  clientId: string;
  clientSecret: string;
  /** For a provider that Better Auth doesn't know by name. */
  issuer?: string;
}

const isSetUp = (provider: Partial<Provider>): provider is Provider => Boolean(provider.clientId);

/** Those that the operator has set up. */
export function listProviders(settings: Settings): Provider[] {
  const { OIDC_ISSUER: issuer } = settings;
  const all: Partial<Provider>[] = [
    // not-text: a brand
    {
      id: "google",
      name: "Google",
      clientId: settings.GOOGLE_CLIENT_ID,
      clientSecret: settings.GOOGLE_CLIENT_SECRET,
    },
    // not-text: a brand
    {
      id: "discord",
      name: "Discord",
      clientId: settings.DISCORD_CLIENT_ID,
      clientSecret: settings.DISCORD_CLIENT_SECRET,
    },
    {
      id: "oidc",
      name: settings.OIDC_NAME ?? (issuer && new URL(issuer).hostname),
      clientId: settings.OIDC_CLIENT_ID,
      clientSecret: settings.OIDC_CLIENT_SECRET,
      issuer,
    },
  ];
  return all.filter(isSetUp);
}

/** The page that a provider sends people back to. */
export const returnUrl = (publicUrl: string, id: ProviderId) => `${publicUrl}/sign-in/${id}`;
