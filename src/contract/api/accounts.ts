import { z } from "zod";
import { ADMISSIONS, ACCOUNT_LIMITS as LIMITS, ROLES } from "../accounts.ts";
import { t } from "../words.ts";
import type { Calls } from "./call.ts";
import { id, line, timestamp } from "./fields.ts";

/** What anyone may know of an account, wherever it is named. */
export const personSchema = z
  .object({
    id,
    username: z.string().meta({ description: "For a deleted account, `deleted-` and its id." }),
    displayName: z.string(),
    avatar: z.string().nullable(),
    verified: z.boolean(),
    isBot: z.boolean(),
    isSample: z.boolean().meta({ description: "An invented person in the demo." }),
  })
  .meta({ id: "Person" });
export type Person = z.infer<typeof personSchema>;

export const meSchema = personSchema
  .extend({
    email: z.string(),
    emailVerified: z.boolean(),
    birthDate: z.string(),
    timeZone: z.string().nullable(),
    language: z.string().nullable(),
    role: z.enum(ROLES),
    admission: z.enum(ADMISSIONS),
    isSuspended: z.boolean(),
    createdAt: timestamp,
  })
  .meta({ id: "Me" });
export type Me = z.infer<typeof meSchema>;

export const displayName = line(LIMITS.nameLength).min(1, { error: () => t("Enter your name.") });

export const newPassword = z
  .string()
  .min(LIMITS.minPasswordLength, {
    error: () =>
      t("Use at least {count, plural, one {# character} other {# characters}}.", {
        count: LIMITS.minPasswordLength,
      }),
  })
  .max(LIMITS.maxPasswordLength, {
    error: () =>
      t("Use at most {count, plural, one {{count} character} other {{count} characters}}.", {
        count: LIMITS.maxPasswordLength,
      }),
  });

export const username = z
  .string()
  .trim()
  .min(LIMITS.minUsernameLength, {
    error: () =>
      t("Use at least {count, plural, one {# character} other {# characters}}.", {
        count: LIMITS.minUsernameLength,
      }),
  })
  .max(LIMITS.maxUsernameLength, {
    error: () =>
      t("Use at most {count, plural, one {{count} character} other {{count} characters}}.", {
        count: LIMITS.maxUsernameLength,
      }),
  })
  .regex(/^\w+(\.\w+)*$/, {
    error: () => t("Use letters, digits and underscores, with single dots between them."),
  });

export const currentPassword = z
  .string()
  .min(1, { error: () => t("Enter your password.") })
  .max(LIMITS.maxPasswordLength);

/** zod's rule, but the last label may be an international one too. */
const EMAIL = /^(?!\.)(?!.*\.\.)[\w'+.-]*[\w+-]@([a-z\d][a-z\d-]*\.)+([a-z]{2,}|xn--[a-z\d-]+)$/;

/** One spelling for each mailbox: `ana@bücher.example` is `ana@xn--bcher-kva.example`, as mail servers know it. */
function withAsciiDomain(address: string): string {
  const [, name, domain = ""] = address.match(/^([^@]+)@([^\s@/\\?#:%]+)$/) ?? [];
  return URL.canParse(`http://${domain}`) ? `${name}@${new URL(`http://${domain}`).hostname}` : address;
}

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite(withAsciiDomain)
  .max(LIMITS.emailLength, { error: () => t("That email address is too long.") })
  .regex(EMAIL, { error: () => t("Enter an email address like ana@example.com.") });

export const invitationToken = z.string().max(200, { error: () => t("That isn't an invitation.") });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const timeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, { error: () => t("Give an IANA time zone, such as Europe/Lisbon.") });

export const signUpSchema = z.object({
  email,
  password: newPassword,
  name: displayName,
  username,
  birthDate: z.iso.date({ error: () => t("Enter your date of birth as YYYY-MM-DD.") }),
  invitation: invitationToken
    .optional()
    .meta({ description: "What follows the `#` in an invitation's link." }),
});

export const signedIn = z.object({ user: meSchema });
export const needsSecondStep = z
  .object({ twoFactorRedirect: z.literal(true) })
  .meta({ description: "A 2FA code must follow." });

export const accountCalls = {
  "POST /api/auth/sign-up/email": {
    summary:
      "Create an account and sign in. 403 `invitation_needed` or `dead_invitation` where sign-up is by invitation",
    access: "anyone",
    budget: "signUp",
    body: signUpSchema,
    reply: signedIn,
    invalidates: [],
  },
  "POST /api/auth/sign-in/email": {
    summary: "Sign in. `email` may also hold a username",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    body: z.object({
      email: line(LIMITS.emailLength)
        .toLowerCase()
        .overwrite(withAsciiDomain)
        .min(1, { error: () => t("Enter your email or username.") }),
      password: currentPassword,
    }),
    reply: z.union([signedIn, needsSecondStep]),
    invalidates: [],
  },
  "POST /api/auth/sign-out": {
    summary: "Sign out of this device",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    invalidates: [],
  },
  "PUT /api/me/time-zone": {
    summary: "Set the zone in which your notifications give times",
    access: "user",
    whileSuspended: true,
    budget: "mark",
    body: z.object({ timeZone }),
    invalidates: ["notifications"],
  },
  "GET /api/me": {
    summary: "The signed-in user, or null",
    access: "anyone",
    reply: meSchema.nullable(),
    provides: ["me"],
  },
} satisfies Calls;
