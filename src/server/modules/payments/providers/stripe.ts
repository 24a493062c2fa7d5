import type Stripe from "stripe";
import { PAYOUT_SETTINGS_PATH } from "../../../../contract/payments.ts";
import { errorCode } from "../../../platform/errors.ts";
import type {
  AccountOrder,
  Checkout,
  CheckoutOrder,
  CheckoutState,
  Provider,
  SentTransfer,
  Transfer,
  TransferOrder,
} from "./provider.ts";
import { accountStatus, checkoutStatus, withheldBy } from "./stripe-states.ts";
import { readWebhook } from "./stripe-webhooks.ts";

/** Two tries fit in the time that a browser waits for us. */
const CLIENT_OPTIONS = { timeout: 8_000, maxNetworkRetries: 1, telemetry: false };
const CHECKOUT_SECONDS = 60 * 60;
const REFERENCE = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const ALL = { limit: 1_000 };

interface StripeSettings {
  secretKey: string;
  webhookSecrets: string[];
  countries: string[];
  apiUrl?: string;
  publicUrl: string;
  /** Tells this site's checkouts and accounts from those of another on the same Stripe account. */
  siteMark: string;
}

async function openClient({ secretKey, apiUrl }: StripeSettings): Promise<Stripe> {
  const { default: Client } = await import("stripe");
  if (!apiUrl) return new Client(secretKey, CLIENT_OPTIONS);
  const { hostname: host, port, protocol } = new URL(apiUrl);
  const address =
    protocol === "http:"
      ? { host, port: port || 80, protocol: "http" as const }
      : { host, port: port || 443 };
  return new Client(secretKey, { ...CLIENT_OPTIONS, ...address });
}

async function startCheckout(stripe: Stripe, { publicUrl, siteMark }: StripeSettings, order: CheckoutOrder) {
  const { reference, credits, siteName } = order;
  const product = { name: `${credits.toLocaleString("en-US")} ${siteName} credits` };
  const { id, url } = await stripe.checkout.sessions.create({
    mode: "payment",
    line_items: [
      { quantity: 1, price_data: { currency: "usd", unit_amount: credits, product_data: product } },
    ],
    // In dollars alone, so that each cent of a refund or a dispute is one credit.
    adaptive_pricing: { enabled: false },
    // Newer accounts have this on unless told. It wants a tax code, adds tax and makes Stripe the seller.
    managed_payments: { enabled: false },
    client_reference_id: reference,
    metadata: { user: String(order.userId), site: siteMark },
    payment_intent_data: { metadata: { purchase: reference } },
    expires_at: Math.floor(Date.now() / 1_000) + CHECKOUT_SECONDS,
    success_url: publicUrl + order.returnPath,
    cancel_url: publicUrl + order.cancelPath,
  });
  if (!url) throw new Error(`Stripe gave no address for the checkout ${id}.`);
  return { sessionId: id, url };
}

async function readCheckout(stripe: Stripe, sessionId: string): Promise<CheckoutState> {
  const session = await stripe.checkout.sessions.retrieve(sessionId, { expand: ["payment_intent"] });
  const payment = session.payment_intent as Stripe.PaymentIntent | null;
  const status = checkoutStatus(session, payment);
  if (status !== "paid" || !payment) return { status, withheld: 0 };
  const ofPayment = { payment_intent: payment.id, limit: 100 };
  const [refunds, disputes] = await Promise.all([
    stripe.refunds.list(ofPayment).autoPagingToArray(ALL),
    stripe.disputes.list(ofPayment).autoPagingToArray(ALL),
  ]);
  return { status, withheld: withheldBy(refunds, disputes) };
}

const pagesSince = (since: Date) => ({ created: { gte: Math.floor(since.getTime() / 1_000) }, limit: 100 });

async function* listCheckouts(stripe: Stripe, siteMark: string, since: Date): AsyncIterable<Checkout> {
  for await (const session of stripe.checkout.sessions.list(pagesSince(since))) {
    const { id: sessionId, client_reference_id: reference, amount_total: credits, metadata } = session;
    if (metadata?.site !== siteMark || !reference || !credits) continue;
    yield { sessionId, reference, credits, userId: Number(metadata.user) };
  }
}

async function* listContested(stripe: Stripe, since: Date): AsyncIterable<string> {
  for (const kind of [stripe.refunds, stripe.disputes]) {
    for await (const { payment_intent } of kind.list(pagesSince(since))) {
      if (payment_intent) yield String(payment_intent);
    }
  }
}

const toTransfer = ({ id, amount_reversed }: Stripe.Transfer): Transfer => ({
  id,
  reversed: amount_reversed,
});

async function sendTransfer(stripe: Stripe, { reference, accountId, amount }: TransferOrder) {
  const transfer = { amount, currency: "usd", destination: accountId, transfer_group: reference };
  try {
    return toTransfer(await stripe.transfers.create(transfer, { idempotencyKey: reference }));
  } catch (error) {
    // Any other error, even a 401 or a 429, leaves open what became of an earlier try.
    if (error instanceof stripe.errors.StripeInvalidRequestError) return { refused: error.message };
    throw error;
  }
}

async function* listTransfers(stripe: Stripe): AsyncIterable<SentTransfer> {
  for await (const transfer of stripe.transfers.list({ limit: 100 })) {
    const { transfer_group: reference, destination, amount, created } = transfer;
    if (!reference || !REFERENCE.test(reference)) continue;
    const sentAt = new Date(created * 1_000);
    yield { ...toTransfer(transfer), reference, accountId: String(destination), amount, sentAt };
  }
}

/**
 * Creators only receive, but Stripe allows that alone only to platforms that it has approved, or across some
 * borders. Elsewhere they must be able to take cards too, which asks more of them and which some countries lack.
 */
async function createAccount(stripe: Stripe, siteMark: string, { userId, email, country }: AccountOrder) {
  const recipient = { capabilities: { stripe_balance: { stripe_transfers: { requested: true } } } };
  const merchant = { capabilities: { card_payments: { requested: true } } };
  const create = (configuration: Stripe.V2.Core.AccountCreateParams["configuration"]) =>
    stripe.v2.core.accounts.create({
      contact_email: email,
      dashboard: "express",
      identity: { country },
      defaults: { responsibilities: { fees_collector: "application", losses_collector: "application" } },
      configuration,
      metadata: { user: String(userId), site: siteMark },
    });
  const account = await create({ recipient }).catch((error) => {
    // A second code has `_in_country` at its end.
    if (!errorCode(error)?.startsWith("capability_not_available_without_other_capability")) throw error;
    return create({ recipient, merchant });
  });
  return account.id;
}

async function ownerOf(stripe: Stripe, siteMark: string, accountId: string): Promise<number | null> {
  const { metadata } = await stripe.v2.core.accounts.retrieve(accountId);
  // The first release's accounts name no site.
  const isOurs = (metadata?.site ?? siteMark) === siteMark;
  return (isOurs && Number(metadata?.user)) || null;
}

async function onboardingUrl(stripe: Stripe, publicUrl: string, account: string): Promise<string> {
  const settingsUrl = publicUrl + PAYOUT_SETTINGS_PATH;
  const urls = { return_url: settingsUrl, refresh_url: `${settingsUrl}&link=expired` };
  const link = await stripe.v2.core.accountLinks.create({
    account,
    use_case: { type: "account_onboarding", account_onboarding: urls },
  });
  return link.url;
}

export function stripeProvider(settings: StripeSettings): Provider {
  const { publicUrl, countries, siteMark } = settings;
  const endpoint = { secrets: settings.webhookSecrets, isLive: /^[sr]k_live_/.test(settings.secretKey) };
  let opening: Promise<Stripe> | undefined;
  function client(): Promise<Stripe> {
    opening ??= openClient(settings);
    return opening;
  }

  return {
    name: "stripe",
    mode: endpoint.isLive ? "live" : "test",
    countries,
    startCheckout: async (order) => startCheckout(await client(), settings, order),
    readCheckout: async (sessionId) => readCheckout(await client(), sessionId),
    async *listCheckouts(since) {
      yield* listCheckouts(await client(), siteMark, since);
    },
    async *listContested(since) {
      yield* listContested(await client(), since);
    },

    createAccount: async (order) => createAccount(await client(), siteMark, order),
    ownerOf: async (accountId) => ownerOf(await client(), siteMark, accountId),
    async readAccount(accountId) {
      const { accounts } = (await client()).v2.core;
      return accountStatus(
        await accounts.retrieve(accountId, { include: ["configuration.recipient", "requirements"] }),
      );
    },
    onboardingUrl: async (accountId) => onboardingUrl(await client(), publicUrl, accountId),
    async dashboardUrl(accountId) {
      const link = await (await client()).accounts.createLoginLink(accountId);
      return link.url;
    },

    async findTransfer(reference) {
      const { data } = await (await client()).transfers.list({ transfer_group: reference });
      return data[0] ? toTransfer(data[0]) : null;
    },
    async *listTransfers() {
      yield* listTransfers(await client());
    },
    sendTransfer: async (order) => sendTransfer(await client(), order),

    webhooks: {
      read: async (body, signature) => readWebhook(await client(), endpoint, body, signature),
      async findCheckout(paymentId) {
        const { data } = await (await client()).checkout.sessions.list({ payment_intent: paymentId });
        return data[0]?.id ?? null;
      },
    },
  };
}
