import type Stripe from "stripe";
import { PAYOUT_SETTINGS_PATH } from "../../../../contract/payments.ts";
import type {
  AccountOrder,
  CheckoutOrder,
  CheckoutState,
  Provider,
  Transfer,
  TransferOrder,
} from "./provider.ts";
import { accountStatus, checkoutStatus, withheldBy } from "./stripe-states.ts";
import { readWebhook } from "./stripe-webhooks.ts";

/** Two tries fit in the time that a browser waits for us. */
const CLIENT_OPTIONS = { timeout: 8_000, maxNetworkRetries: 1, telemetry: false };
const CHECKOUT_SECONDS = 60 * 60;
const ALL = { limit: 1_000 };

interface StripeSettings {
  secretKey: string;
  webhookSecrets: string[];
  countries: string[];
  apiUrl?: string;
  publicUrl: string;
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

async function startCheckout(stripe: Stripe, publicUrl: string, order: CheckoutOrder) {
  const { reference, credits, siteName } = order;
  const product = { name: `${credits.toLocaleString("en-US")} ${siteName} credits` };
  const { id, url } = await stripe.checkout.sessions.create({
    mode: "payment",
    line_items: [
      { quantity: 1, price_data: { currency: "usd", unit_amount: credits, product_data: product } },
    ],
    // In dollars alone, so that each cent of a refund or a dispute is one credit.
    adaptive_pricing: { enabled: false },
    client_reference_id: reference,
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

async function createAccount(stripe: Stripe, { userId, email, country }: AccountOrder) {
  const account = await stripe.v2.core.accounts.create({
    contact_email: email,
    dashboard: "express",
    identity: { country },
    defaults: { responsibilities: { fees_collector: "application", losses_collector: "application" } },
    configuration: {
      recipient: { capabilities: { stripe_balance: { stripe_transfers: { requested: true } } } },
    },
    metadata: { user: String(userId) },
  });
  return account.id;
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
  const { publicUrl, countries } = settings;
  const endpoint = { secrets: settings.webhookSecrets, isLive: /^[sr]k_live_/.test(settings.secretKey) };
  let opening: Promise<Stripe> | undefined;
  function client(): Promise<Stripe> {
    opening ??= openClient(settings);
    return opening;
  }

  return {
    name: "stripe",
    countries,
    startCheckout: async (order) => startCheckout(await client(), publicUrl, order),
    readCheckout: async (sessionId) => readCheckout(await client(), sessionId),

    createAccount: async (order) => createAccount(await client(), order),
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
