import type Stripe from "stripe";
import { z } from "zod";
import { msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";
import type { News } from "./provider.ts";

/** How old a signature may be. */
const TOLERANCE_SECONDS = 300;

const snapshotSchema = z.object({
  id: z.string().nullish(),
  payment_intent: z.string().nullish(),
  transfer_group: z.string().nullish(),
});

/** A snapshot event has `data.object`, and a thin one `related_object`. These fields suit every API version. */
const eventSchema = z.object({
  type: z.string(),
  livemode: z.boolean(),
  data: z.object({ object: snapshotSchema.optional() }).nullish(),
  related_object: z.object({ id: z.string() }).nullish(),
});

function newsIn({ type, data, related_object }: z.infer<typeof eventSchema>): News | null {
  const news = (about: News["about"], id?: string | null) => (id ? { about, id } : null);
  const id = data?.object?.id ?? related_object?.id;
  if (type.startsWith("checkout.session.")) return news("checkout", id);
  if (/^(charge|refund)\./.test(type)) return news("payment", data?.object?.payment_intent);
  if (type.startsWith("transfer.")) return news("transfer", data?.object?.transfer_group);
  if (type === "account.updated" || /^v2\.core\.account[.[]/.test(type)) return news("account", id);
  return null;
}

function isSignedWith(stripe: Stripe, body: Buffer, signature: string, secret: string): boolean {
  try {
    return stripe.webhooks.signature?.verifyHeader(body, signature, secret, TOLERANCE_SECONDS) ?? false;
  } catch {
    return false;
  }
}

export function readWebhook(
  stripe: Stripe,
  { secrets, isLive }: { secrets: string[]; isLive: boolean },
  body: Buffer,
  signature: string,
): News | null {
  if (!secrets.some((secret) => isSignedWith(stripe, body, signature, secret))) {
    throw badInput(
      "bad_signature",
      msg("The signature is too old, or fits no secret in STRIPE_WEBHOOK_SECRET."),
    );
  }
  const event = eventSchema.safeParse(JSON.parse(body.toString())).data;
  // A live endpoint for Connect is sent test events too.
  return event?.livemode === isLive ? newsIn(event) : null;
}
