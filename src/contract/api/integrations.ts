import { z } from "zod";
import {
  DELIVERY_FAULTS,
  DELIVERY_STATES,
  type DeliveryFault,
  TOKEN_LIMITS,
  TOKEN_SCOPES,
  WEBHOOK_FORMATS,
  WEBHOOK_LIMITS,
} from "../integrations.ts";
import { msg, t } from "../words.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, idText, line, paging, timestamp } from "./fields.ts";

const tokenSchema = z.object({
  id,
  name: z.string(),
  scopes: z.array(z.enum(TOKEN_SCOPES)),
  createdAt: timestamp,
  lastUsedAt: timestamp.nullable(),
});
export type ApiToken = z.infer<typeof tokenSchema>;

const newTokenSchema = z.object({
  name: line(TOKEN_LIMITS.nameLength).min(1, { error: () => t("Say what the token is for.") }),
  scopes: z
    .array(z.enum(TOKEN_SCOPES))
    .min(1, { error: () => t("Let the token do at least one thing.") })
    .max(TOKEN_SCOPES.length)
    .default([...TOKEN_SCOPES])
    .meta({
      description:
        "`read`: contests, posts and profiles, as you see them. `organise`: contests with no credits at stake.",
    }),
});
export type NewToken = z.infer<typeof newTokenSchema>;

const webhookSchema = z.object({
  id,
  url: z.string(),
  format: z.enum(WEBHOOK_FORMATS),
  isGone: z.boolean().meta({ description: "Its receiver answered 410, so nothing more is sent." }),
});
export type Webhook = z.infer<typeof webhookSchema>;

const newWebhookSchema = z.object({
  url: z
    .url({ protocol: /^https?$/, error: () => t("Give an address like https://example.com/hook.") })
    .max(WEBHOOK_LIMITS.urlLength, {
      error: () => t("An address has at most {length} characters.", { length: WEBHOOK_LIMITS.urlLength }),
    }),
  format: z
    .enum(WEBHOOK_FORMATS)
    .optional()
    .meta({ description: "By default `discord` for Discord's addresses, and otherwise `standard`." }),
});
export type NewWebhook = z.infer<typeof newWebhookSchema>;

const deliverySchema = z.object({
  id,
  type: z.string(),
  state: z.enum(DELIVERY_STATES),
  attempts: count,
  responseStatus: count.nullable(),
  fault: z.enum(Object.keys(DELIVERY_FAULTS) as [DeliveryFault]).nullable(),
  nextAttemptAt: timestamp.nullable(),
  createdAt: timestamp,
});
export type Delivery = z.infer<typeof deliverySchema>;

const onWebhook = { access: "user", params: idParams.extend({ webhookId: idText }) } as const;

export const integrationCalls = {
  "GET /api/me/tokens": {
    summary: "Your API tokens",
    access: "user",
    reply: z.array(tokenSchema),
    provides: ["tokens"],
  },
  "POST /api/me/tokens": {
    summary:
      "Make a token for `Authorization: Bearer`. It is shown only here, and can never vote, spend or change your account",
    access: "user",
    body: newTokenSchema,
    reply: tokenSchema.extend({ token: z.string() }),
    creates: { what: msg("token") },
    invalidates: ["tokens"],
  },
  "DELETE /api/me/tokens/:id": {
    summary: "Revoke a token",
    access: "user",
    whileSuspended: true,
    params: idParams,
    invalidates: ["tokens"],
  },
  "GET /api/tournaments/:id/webhooks": {
    summary: "Organiser: a tournament's webhooks",
    access: "user",
    params: idParams,
    reply: z.array(webhookSchema),
    provides: ["webhooks"],
  },
  "POST /api/tournaments/:id/webhooks": {
    summary: "Organiser: have a tournament's events sent to an address. The secret is shown only here",
    access: "user",
    budget: "webhookTest",
    params: idParams,
    body: newWebhookSchema,
    reply: webhookSchema.extend({ secret: z.string() }),
    creates: { what: msg("webhook") },
    invalidates: ["webhooks"],
  },
  "DELETE /api/tournaments/:id/webhooks/:webhookId": {
    ...onWebhook,
    summary: "Organiser: remove a webhook and its log",
    invalidates: ["webhooks"],
  },
  "GET /api/tournaments/:id/webhooks/:webhookId/deliveries": {
    ...onWebhook,
    summary: "Organiser: a webhook's deliveries, newest first",
    query: z.object(paging(20)),
    reply: z.array(deliverySchema),
    provides: ["webhooks"],
  },
  "POST /api/tournaments/:id/webhooks/:webhookId/test": {
    ...onWebhook,
    summary: "Organiser: send a `webhook.test` now, once, and see how it went",
    budget: "webhookTest",
    reply: deliverySchema.pick({ state: true, responseStatus: true, fault: true }),
    invalidates: ["webhooks"],
  },
} satisfies Calls;
