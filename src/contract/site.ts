import { type Message, msg } from "./words.ts";

// not-text: a brand
export const DEFAULT_SITE_NAME = "Versus";

export const SIGN_UP_MODES = ["open", "invitation", "approval"] as const;
export type SignUpMode = (typeof SIGN_UP_MODES)[number];

/** The pages that admins write. Each is at `/{slug}`. */
export const PAGE_SLUGS = ["terms", "privacy"] as const;
export type PageSlug = (typeof PAGE_SLUGS)[number];
export const PAGE_TITLES: Record<PageSlug, Message> = {
  terms: msg("Terms of use"),
  privacy: msg("Privacy policy"),
};

export const SITE_LIMITS = {
  nameLength: 50,
  pageLength: 30_000,
  promos: 10,
  promoTitleLength: 60,
  promoLinkLength: 500,
} as const;

export const INVITATION_LIMITS = { noteLength: 80, uses: 1_000, days: 90 } as const;

/** Signals `changed` when an admin changes the site. */
export const SITE_TOPIC = "site:1";
