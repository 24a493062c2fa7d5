export const PROVIDERS = ["google", "discord", "oidc"] as const;
export type ProviderId = (typeof PROVIDERS)[number];

/** Longer than an authenticator's code, since it opens an account by itself. */
export const EMAIL_CODE = { digits: 8, minutes: 10, tries: 3 } as const;

/** How long a newcomer has to finish joining, once a code or a provider has vouched for them. */
export const TICKET_MINUTES = 30;

/** For how long signing in stands in for the password of an account that has none. */
export const CONFIRMED_MINUTES = 10;
