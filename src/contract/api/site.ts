import { z } from "zod";
import { FEATURE_NAMES } from "../features.ts";
import { PAGE_SLUGS, SIGN_UP_MODES, SITE_LIMITS } from "../site.ts";
import { t } from "../words.ts";
import { meSchema } from "./accounts.ts";
import { arenaChoicesSchema } from "./arenas.ts";
import type { Calls } from "./call.ts";
import { line, paragraphs, timestamp } from "./fields.ts";

const demoRole = z.enum(["creator", "viewer", "admin"]);
export type DemoRole = z.infer<typeof demoRole>;

const pageParams = z.object({ slug: z.enum(PAGE_SLUGS) });
const pageSchema = z.object({ text: z.string(), updatedAt: timestamp });
export type SitePage = z.infer<typeof pageSchema>;

const choicesSchema = z.object({
  name: line(SITE_LIMITS.nameLength).min(1, { error: () => t("Give the site a name.") }),
  signUp: z.enum(SIGN_UP_MODES),
  language: z.string().max(20),
  features: z
    .partialRecord(z.enum(FEATURE_NAMES), z.boolean())
    .optional()
    .meta({ description: "Those not named stay as they are. `ads` is off for as long as `wallet` is." }),
});
const setupSchema = choicesSchema.extend({ arenas: arenaChoicesSchema.optional() });
export type SetupChoices = z.infer<typeof setupSchema>;

const token = z.string().max(200).meta({ description: "What follows the `#` in the set-up link." });

export const siteCalls = {
  "POST /api/setup/check": {
    summary: "Whether a set-up link works",
    access: "anyone",
    budget: "signIn",
    body: z.object({ token }),
    reply: z.object({ works: z.boolean() }),
    invalidates: [],
  },
  "POST /api/setup": {
    summary:
      "Become the site's first admin, with the link that `versus serve` printed, and make its first choices",
    access: "user",
    body: setupSchema.extend({ token }),
    invalidates: ["site", "arenas", "me"],
  },
  "PATCH /api/admin/site": {
    summary: "Change the site's name, language or features, or who may sign up",
    access: "admin",
    body: choicesSchema.partial(),
    invalidates: ["site"],
  },
  "GET /api/pages/:slug": {
    summary: "The terms or the privacy page, in simple Markdown, or null until it is written",
    access: "anyone",
    params: pageParams,
    reply: pageSchema.nullable(),
    provides: ["site"],
  },
  "PUT /api/admin/pages/:slug": {
    summary: "Write the terms or the privacy page. No text takes it down",
    access: "admin",
    params: pageParams,
    body: z.object({ text: paragraphs(SITE_LIMITS.pageLength) }),
    invalidates: ["site"],
  },
} satisfies Calls;

export const demoCalls = {
  "POST /api/demo/sign-in": {
    summary: "Sign in as a sample person. Only the demo has this call",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    body: z.object({ as: demoRole }),
    reply: z.object({ user: meSchema }),
    invalidates: [],
  },
  "GET /api/demo/avatars/:username": {
    summary: "A sample person's picture. Only the demo has this call",
    access: "anyone",
    budget: "file",
    params: z.object({ username: z.string() }),
    produces: "image/svg+xml",
  },
} satisfies Calls;
