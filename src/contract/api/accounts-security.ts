import { z } from "zod";
import { SECURITY_LIMITS as LIMITS } from "../accounts.ts";
import { PROVIDERS } from "../joining.ts";
import { CONTENT } from "../tags.ts";
import { t } from "../words.ts";
import { currentPassword, email, meSchema, newPassword, signedIn, username } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, timestamp } from "./fields.ts";

const origin = {
  device: z.string().meta({ description: "The browser and system, such as “Firefox on Linux”." }),
  location: z.string().meta({ description: "Approximate, or “Unknown”." }),
  ipAddress: z.string().nullable(),
};

const sessionSchema = z
  .object({
    id,
    ...origin,
    lastActiveAt: timestamp,
    createdAt: timestamp,
    isActive: z.boolean().meta({ description: "Whether this is the session that is asking." }),
  })
  .meta({ id: "Session" });
export type Session = z.infer<typeof sessionSchema>;

const lastLoginSchema = z.object({ ...origin, createdAt: timestamp });
export type LastLogin = z.infer<typeof lastLoginSchema>;

const passkeySchema = z.object({ id, name: z.string(), createdAt: timestamp }).meta({ id: "Passkey" });
export type Passkey = z.infer<typeof passkeySchema>;

const securitySchema = z.object({
  hasPassword: z.boolean(),
  twoFactorEnabled: z.boolean(),
  backupCodesLeft: count,
  loginNotifications: z.boolean(),
  passkeys: z.array(passkeySchema),
  providers: z.array(z.enum(PROVIDERS)).meta({ description: "Those that are connected." }),
  locationCredits: z
    .array(z.object({ text: z.string(), url: z.string() }))
    .meta({ description: "Links that must be shown beside locations." }),
});
export type Security = z.infer<typeof securitySchema>;

const withPassword = z.object({
  password: currentPassword.optional().meta({
    description:
      "An account that has none must have signed in within 10 minutes, or gets 409 `sign_in_again`.",
  }),
});
const backupCodes = z.array(z.string());
const token = z.string().max(200);
const passkeyName = line(LIMITS.passkeyNameLength).min(1, { error: () => t("Give this passkey a name.") });

/** People type codes with spaces, dashes and capitals. */
export const typedCode = z.string().overwrite((typed) => typed.replace(/[\s-]/g, "").toLowerCase());
const code = (pattern: RegExp, message: { error(): string }) =>
  z.object({ code: typedCode.regex(pattern, message) });

export const ownerProof = withPassword.extend({
  code: typedCode
    .regex(/^(\d{6}|[a-z\d]{10})?$/, {
      error: () => t("Enter the 6 digits that your app shows, or a backup code."),
    })
    .optional()
    .meta({ description: "Needed while 2FA is on: an authenticator app's code, or a backup code." }),
});
export type OwnerProof = z.infer<typeof ownerProof>;

export const webAuthnOptions = z.unknown().meta({ description: "WebAuthn options, in their JSON form." });
export const webAuthnResponse = z
  .looseObject({
    id: z.base64url().max(1_400),
    response: z.looseObject({
      clientDataJSON: z.base64url(),
      transports: z.array(line(30)).max(10).optional(),
    }),
  })
  .meta({ description: "The browser's WebAuthn credential, in its JSON form." });

export const securityCalls = {
  "GET /api/me/security": {
    summary: "How your account is protected",
    access: "user",
    reply: securitySchema,
    provides: ["security"],
  },
  "PATCH /api/me/security": {
    summary: "Choose whether to be told of sign-ins from new devices",
    access: "user",
    body: z.object({ loginNotifications: z.boolean() }),
    invalidates: ["security"],
  },
  "PUT /api/me/email": {
    summary: "Change your email. Your present address cancels a change that is waiting",
    access: "user",
    body: ownerProof.extend({ email }),
    reply: z.object({
      isPending: z.boolean().meta({ description: "It changes once the link mailed to it is opened." }),
    }),
    invalidates: ["me", "security"],
  },
  "PUT /api/me/username": {
    summary: "Change your username. 409 `changed_recently` within 30 days of the last change",
    access: "user",
    body: ownerProof.extend({ username }),
    reply: meSchema,
    invalidates: ["me", ...CONTENT],
  },
  "GET /api/users/:id/sessions": {
    summary: "Your signed-in devices: this one, then the most recently used",
    access: "user",
    params: idParams,
    reply: z.array(sessionSchema),
    provides: ["security"],
  },
  "GET /api/users/:id/last-login": {
    summary: "Your latest sign-in",
    access: "user",
    params: idParams,
    reply: lastLoginSchema,
    provides: ["security"],
  },
  "POST /api/auth/revoke-session": {
    summary: "Sign one of your devices out",
    access: "user",
    body: z.object({ id }),
    invalidates: ["security"],
  },
  "POST /api/auth/revoke-other-sessions": {
    summary: "Sign out of every device but this one",
    access: "user",
    invalidates: ["security"],
  },
  "POST /api/auth/change-password": {
    summary: "Change your password, and sign your other devices out",
    access: "user",
    body: z.object({ currentPassword, newPassword }),
    invalidates: ["security"],
  },
  "POST /api/auth/set-password": {
    summary: "Add a password to an account that has none, and sign your other devices out",
    access: "user",
    body: ownerProof.extend({ newPassword }),
    invalidates: ["security"],
  },
  "POST /api/auth/request-password-reset": {
    summary: "Email a reset link. The answer is the same whether or not the address has an account",
    access: "anyone",
    body: z.object({ email }),
    invalidates: [],
  },
  "POST /api/auth/reset-password": {
    summary:
      "Set a password with a reset link's token. Ends every session and removes every passkey and provider",
    access: "anyone",
    body: z.object({ token, newPassword }),
    reply: z.object({ username: z.string() }),
    invalidates: [],
  },
  "POST /api/auth/send-verification-email": {
    summary: "Email yourself a link that verifies your address",
    access: "user",
    invalidates: [],
  },
  "POST /api/auth/verify-email": {
    summary: "Verify an address with a link's token",
    access: "anyone",
    budget: "signIn",
    body: z.object({ token }),
    invalidates: ["me", "security"],
  },
  "POST /api/auth/two-factor/enable": {
    summary: "Start setting up 2FA. It takes effect once a code is verified",
    access: "user",
    body: withPassword,
    reply: z.object({ totpURI: z.string(), backupCodes }),
    invalidates: [],
  },
  "POST /api/auth/two-factor/verify-totp": {
    summary: "Finish a sign-in, or the set-up of 2FA, with an authenticator app's code",
    access: "anyone",
    budget: "signIn",
    body: code(/^\d{6}$/, { error: () => t("Enter the 6 digits that your app shows.") }),
    reply: signedIn,
    invalidates: [],
  },
  "POST /api/auth/two-factor/verify-backup-code": {
    summary: "Finish a sign-in with a backup code, which is then spent",
    access: "anyone",
    budget: "signIn",
    body: code(/^[a-z\d]{10}$/, { error: () => t("A backup code has 10 letters and digits.") }),
    reply: signedIn,
    invalidates: [],
  },
  "POST /api/auth/two-factor/generate-backup-codes": {
    summary: "Replace your backup codes",
    access: "user",
    body: ownerProof,
    reply: z.object({ backupCodes }),
    invalidates: ["security"],
  },
  "POST /api/auth/two-factor/disable": {
    summary: "Turn 2FA off",
    access: "user",
    body: ownerProof,
    invalidates: ["security"],
  },
  "POST /api/auth/passkey/generate-register-options": {
    summary: "Start adding a passkey",
    access: "user",
    body: ownerProof.extend({ name: passkeyName }),
    reply: webAuthnOptions,
    invalidates: [],
  },
  "POST /api/auth/passkey/verify-registration": {
    summary: "Finish adding a passkey",
    access: "user",
    body: z.object({ name: passkeyName, response: webAuthnResponse }),
    invalidates: ["security"],
  },
  "GET /api/auth/passkey/generate-authenticate-options": {
    summary: "Start signing in with a passkey",
    access: "anyone",
    budget: "signIn",
    reply: webAuthnOptions,
    provides: [],
  },
  "POST /api/auth/passkey/verify-authentication": {
    summary: "Finish signing in with a passkey",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    body: z.object({ response: webAuthnResponse }),
    reply: signedIn,
    invalidates: [],
  },
  "POST /api/auth/passkey/update-passkey": {
    summary: "Rename a passkey",
    access: "user",
    body: z.object({ id, name: passkeyName }),
    invalidates: ["security"],
  },
  "POST /api/auth/passkey/delete-passkey": {
    summary: "Remove a passkey. 409 `last_way_in` if nothing else would sign you in",
    access: "user",
    body: z.object({ id }),
    invalidates: ["security"],
  },
} satisfies Calls;
