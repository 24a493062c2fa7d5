import { z } from "zod";
import { ACCOUNT_LIMITS } from "../accounts.ts";
import { EMAIL_CODE, PROVIDERS } from "../joining.ts";
import { t } from "../words.ts";
import { email, needsSecondStep, signedIn, signUpSchema } from "./accounts.ts";
import { ownerProof, typedCode, webAuthnOptions, webAuthnResponse } from "./accounts-security.ts";
import type { Calls } from "./call.ts";
import { line } from "./fields.ts";

const detailsSchema = signUpSchema.omit({ password: true });
export type Details = z.infer<typeof detailsSchema>;

const newcomerSchema = z
  .object({
    ticket: z.string().meta({ description: "For `POST /api/auth/sign-up/ticket`, within 30 minutes." }),
    email: z.string().meta({ description: "Empty if the provider gave none." }),
    emailVerified: z.boolean(),
    name: z.string(),
    username: z.string().meta({ description: "A suggestion, which was free just now." }),
  })
  .meta({ id: "Newcomer" });
export type Newcomer = z.infer<typeof newcomerSchema>;

const arrivalSchema = z.union([signedIn, needsSecondStep, z.object({ newcomer: newcomerSchema })]);
export type Arrival = z.infer<typeof arrivalSchema>;

const emailCode = typedCode.regex(new RegExp(`^\\d{${EMAIL_CODE.digits}}$`), {
  error: () =>
    t("Enter the {count, plural, one {# digit} other {# digits}} from the email.", {
      count: EMAIL_CODE.digits,
    }),
});

const providerParams = z.object({ provider: z.enum(PROVIDERS) });
const providerPage = z.object({ url: z.string().meta({ description: "Where to send the browser." }) });

const providerAnswerSchema = z.object({
  code: z.string().min(1).max(4_000),
  state: z.string().min(1).max(200),
  iss: z.string().max(2_000).optional(),
});

export const joiningCalls = {
  "GET /api/auth/suggest-username": {
    summary: "A free username that is like `from`",
    access: "anyone",
    budget: "search",
    query: z.object({ from: line(ACCOUNT_LIMITS.emailLength).default("") }),
    reply: z.object({ username: z.string() }),
    provides: [],
  },
  "POST /api/auth/sign-up/passkey-options": {
    summary: "Start joining with a passkey. It refuses whatever sign-up would, before the device makes one",
    access: "anyone",
    budget: "signUp",
    body: detailsSchema,
    reply: webAuthnOptions,
    invalidates: [],
  },
  "POST /api/auth/sign-up/passkey": {
    summary: "Create an account that has a passkey and no password, and sign in",
    access: "anyone",
    budget: "signUp",
    body: detailsSchema.extend({ response: webAuthnResponse }),
    reply: signedIn,
    invalidates: [],
  },
  "POST /api/auth/sign-up/ticket": {
    summary: "Create the account of a newcomer who came with an emailed code or a provider, and sign in",
    access: "anyone",
    budget: "signUp",
    body: detailsSchema.extend({ ticket: z.string().max(4_000) }),
    reply: signedIn,
    invalidates: [],
  },
  "POST /api/auth/email-code/send": {
    summary:
      "Email a code to join or sign in with. The answer is the same whether or not the address has an account",
    access: "anyone",
    whileSuspended: true,
    budget: "signUp",
    body: z.object({ email }),
    invalidates: [],
  },
  "POST /api/auth/email-code/verify": {
    summary: "Sign in with an emailed code, or get a newcomer's ticket",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    body: z.object({ email, code: emailCode }),
    reply: arrivalSchema,
    invalidates: [],
  },
  "POST /api/auth/providers/:provider/start": {
    summary: "Start joining or signing in with a provider",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    params: providerParams,
    reply: providerPage,
    invalidates: [],
  },
  "POST /api/auth/providers/:provider/connect": {
    summary: "Start connecting a provider to your account",
    access: "user",
    params: providerParams,
    body: ownerProof,
    reply: providerPage,
    invalidates: [],
  },
  "POST /api/auth/providers/:provider/finish": {
    summary:
      "Hand in the provider's answer, from the browser that started. It never finds an account by email",
    access: "anyone",
    whileSuspended: true,
    budget: "signIn",
    params: providerParams,
    body: providerAnswerSchema,
    reply: arrivalSchema,
    invalidates: [],
  },
  "DELETE /api/auth/providers/:provider": {
    summary: "Disconnect a provider. 409 `last_way_in` if nothing else would sign you in",
    access: "user",
    params: providerParams,
    invalidates: ["security"],
  },
} satisfies Calls;
