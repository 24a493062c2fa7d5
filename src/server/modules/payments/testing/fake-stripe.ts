import { createHmac } from "node:crypto";
import { once } from "node:events";
import { StripeFault } from "./fake-stripe-api.ts";
import { createFakeServer } from "./fake-stripe-server.ts";

const SECRETS = { snapshot: "whsec_fakeSnapshot", thin: "whsec_fakeThin" };
const lastPart = (url) => url.split("/").at(-1);

/**
 * A Stripe that keeps state, on loopback, for Vitest and Playwright alike. Start a site with its `env`,
 * then set its `siteUrl`. Each helper returns once the site has taken its webhook, and the site's jobs
 * then do the work. A `user` is anything whose `post(path, body)` returns the reply's JSON.
 */
export class FakeStripe {
  siteUrl = "";
  /** Every event so far, for delivering again. */
  events = [];
  /** While set, events are only recorded. */
  holdsEvents = false;
  /** While set, the API answers 503. */
  isDown = false;
  /** Whether Stripe has approved the platform for accounts that only receive. */
  allowsTransfersAlone = false;
  /** Idempotency keys. Clear it to have a day pass. */
  keys = new Map();
  transferFaults = [];
  #objects = new Map();

  static async start() {
    const stripe = new FakeStripe();
    stripe.server = createFakeServer(stripe).listen(0, "127.0.0.1");
    await once(stripe.server, "listening");
    stripe.url = `http://127.0.0.1:${stripe.server.address().port}`;
    stripe.env = {
      STRIPE_SECRET_KEY: "sk_test_fake",
      STRIPE_WEBHOOK_SECRET: Object.values(SECRETS).join(),
      STRIPE_API_URL: stripe.url,
    };
    return stripe;
  }

  async stop() {
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }

  add(prefix, fields) {
    const id = `${prefix}_${this.#objects.size + 1}`;
    return this.#objects.set(id, { id, created: Math.floor(Date.now() / 1000), ...fields }).get(id);
  }

  get(id) {
    if (!this.#objects.has(id)) throw new StripeFault(404, "resource_missing");
    return this.#objects.get(id);
  }

  /** Oldest first, such as `all("transfer")`. */
  all(object) {
    return [...this.#objects.values()].filter((each) => each.object === object);
  }

  /** Sends an event to the site, signed, and returns the reply's status. */
  async deliver(event, { secret = SECRETS[event.related_object ? "thin" : "snapshot"], age = 0 } = {}) {
    const body = JSON.stringify(event, null, 2);
    const time = Math.floor(Date.now() / 1000) - age;
    const signature = `t=${time},v1=${createHmac("sha256", secret).update(`${time}.${body}`).digest("hex")}`;
    const headers = { "content-type": "application/json; charset=utf-8", "stripe-signature": signature };
    const reply = await fetch(`${this.siteUrl}/api/webhooks/stripe`, { method: "POST", headers, body });
    await reply.arrayBuffer();
    return reply.status;
  }

  async #announce(type, subject, changes = {}) {
    Object.assign(subject, changes);
    const content = type.startsWith("v2.")
      ? { object: "v2.core.event", related_object: { id: subject.id, type: subject.object } }
      : { object: "event", data: { object: structuredClone(subject) } };
    const event = { id: `evt_${this.events.length + 1}`, type, livemode: false, ...content };
    this.events.push(event);
    const status = this.holdsEvents ? 204 : await this.deliver(event);
    if (status !== 204) throw new Error(`The site answered ${type} with ${status}.`);
    return subject;
  }

  /** Starts a purchase and leaves it unpaid. Returns its session, with the site's `reference`. */
  async checkout(user, credits) {
    const { url, reference } = await user.post("/api/wallet/purchases", { credits });
    return Object.assign(this.get(lastPart(url)), { reference });
  }

  /** Finishes a checkout. A `delayed` payment waits for `clear`. */
  pay(sessionId, { delayed = false } = {}) {
    const payment = this.add("pi", {
      object: "payment_intent",
      status: delayed ? "processing" : "succeeded",
    });
    const changes = {
      status: "complete",
      payment_status: delayed ? "unpaid" : "paid",
      payment_intent: payment.id,
    };
    return this.#announce("checkout.session.completed", this.get(sessionId), changes);
  }

  /** Returns the session, which the helpers below take. */
  async buy(user, credits, options) {
    return this.pay((await this.checkout(user, credits)).id, options);
  }

  clear(session, { succeeds = true } = {}) {
    this.get(session.payment_intent).status = succeeds ? "succeeded" : "requires_payment_method";
    const type = `checkout.session.async_payment_${succeeds ? "succeeded" : "failed"}`;
    return this.#announce(type, session, { payment_status: succeeds ? "paid" : "unpaid" });
  }

  expire = (session) => this.#announce("checkout.session.expired", session, { status: "expired" });

  refund({ payment_intent, amount_total }, amount = amount_total) {
    const refund = this.add("re", { object: "refund", payment_intent, amount, status: "succeeded" });
    return this.#announce("refund.created", refund);
  }

  failRefund = (refund) => this.#announce("refund.failed", refund, { status: "failed" });

  dispute({ payment_intent, amount_total }, { amount = amount_total, status = "needs_response" } = {}) {
    const dispute = this.add("dp", {
      object: "dispute",
      payment_intent,
      amount,
      status,
      balance_transactions: [],
    });
    return this.#announce("charge.dispute.created", dispute);
  }

  /** `status` is "won" or "lost". */
  closeDispute = (dispute, status) => this.#announce("charge.dispute.closed", dispute, { status });

  /** `status` is that of the account's transfers: active, pending, restricted or rejected. */
  setAccount(accountId, status) {
    const type = "v2.core.account[configuration.recipient].capability_status_updated";
    return this.#announce(type, this.get(accountId), { status });
  }

  /** Connects a creator who has signed the agreement, and returns their account. */
  async onboard(user, status = "active") {
    const { url } = await user.post("/api/wallet/account", {});
    return this.setAccount(lastPart(url), status);
  }

  /** "refused" is a definite no, "error" a 500 with no transfer, and "lost" a transfer with no reply. */
  failNextTransfer(how = "refused") {
    this.transferFaults.push(how);
  }

  reverse(transfer, amount = transfer.amount - transfer.amount_reversed) {
    return this.#announce("transfer.reversed", transfer, {
      amount_reversed: transfer.amount_reversed + amount,
    });
  }
}
