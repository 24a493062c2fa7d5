// The part of Stripe's API that we call. Each handler takes the fake, the request's fields and the path's id.

export class StripeFault extends Error {
  constructor(status, code, message = code) {
    super(message);
    const type = { idempotency: "idempotency_error", internal: "api_error" }[code] ?? "invalid_request_error";
    this.reply = { status, body: { error: { type, code, message } } };
  }
}

const list = (data) => ({ object: "list", has_more: false, data });

function required(fields, name) {
  if (!fields[name]) throw new StripeFault(400, "parameter_missing", `Missing required param: ${name}.`);
  return fields[name];
}

function createSession(stripe, fields) {
  // As on a newer account, where Managed Payments is on unless a session says otherwise.
  const hasTaxCode = fields["line_items[0][price_data][product_data][tax_code]"];
  if (fields["managed_payments[enabled]"] !== "false" && !hasTaxCode) {
    throw new StripeFault(400, "parameter_missing", "Managed Payments needs a tax code for each product.");
  }
  const session = stripe.add("cs", {
    object: "checkout.session",
    status: "open",
    payment_status: "unpaid",
    payment_intent: null,
    amount_total: Number(required(fields, "line_items[0][price_data][unit_amount]")),
    success_url: required(fields, "success_url"),
    cancel_url: fields.cancel_url,
    client_reference_id: fields.client_reference_id,
    metadata: { user: fields["metadata[user]"], site: fields["metadata[site]"] },
  });
  return Object.assign(session, { url: `${stripe.url}/checkout/${session.id}` });
}

function retrieveSession(stripe, fields, id) {
  const session = stripe.get(id);
  const expands = fields["expand[0]"] === "payment_intent" && session.payment_intent;
  return expands ? { ...session, payment_intent: stripe.get(session.payment_intent) } : session;
}

function retrieveAccount(stripe, fields, id) {
  const { status, metadata } = stripe.get(id);
  const includes = (name) => Object.values(fields).includes(name);
  const recipient = { capabilities: { stripe_balance: { stripe_transfers: { status } } } };
  const entries = status === "restricted" ? [{ awaiting_action_from: "user" }] : [];
  return {
    id,
    object: "v2.core.account",
    metadata,
    configuration: includes("configuration.recipient") ? { recipient } : null,
    requirements: includes("requirements") ? { entries } : null,
  };
}

function createAccount(stripe, fields) {
  const { country } = required(fields, "identity");
  const takesCards = fields.configuration.merchant?.capabilities.card_payments.requested === true;
  if (!takesCards && !stripe.allowsTransfersAlone) {
    throw new StripeFault(400, "capability_not_available_without_other_capability");
  }
  const { metadata } = fields;
  return stripe.add("acct", {
    object: "v2.core.account",
    country,
    metadata,
    takesCards,
    status: "restricted",
  });
}

function createAccountLink(stripe, { account, use_case }) {
  stripe.get(account).return_url = use_case.account_onboarding.return_url;
  return { url: `${stripe.url}/onboarding/${account}` };
}

function createTransfer(stripe, { amount, destination, transfer_group }) {
  if (stripe.get(destination).status !== "active")
    throw new StripeFault(400, "insufficient_capabilities_for_transfer");
  const transfer = { amount: Number(amount), amount_reversed: 0, destination, transfer_group };
  return stripe.add("tr", { object: "transfer", ...transfer });
}

/** Newest first. Unfiltered pages are short, so that a few objects need several. */
const listBy = (object, name) => (stripe, fields) => {
  if (fields[name]) return list(stripe.all(object).filter((each) => each[name] === fields[name]));
  const since = Number(fields["created[gte]"] ?? 0);
  const all = stripe
    .all(object)
    .filter(({ created }) => created >= since)
    .reverse();
  const rest = all.slice(all.findIndex(({ id }) => id === fields.starting_after) + 1);
  return { ...list(rest.slice(0, 2)), has_more: rest.length > 2 };
};

export const API = {
  "POST /v1/checkout/sessions": createSession,
  "GET /v1/checkout/sessions": listBy("checkout.session", "payment_intent"),
  "GET /v1/checkout/sessions/:id": retrieveSession,
  "GET /v1/refunds": listBy("refund", "payment_intent"),
  "GET /v1/disputes": listBy("dispute", "payment_intent"),
  "POST /v2/core/accounts": createAccount,
  "GET /v2/core/accounts/:id": retrieveAccount,
  "POST /v2/core/account_links": createAccountLink,
  "POST /v1/accounts/:id/login_links": (stripe, _fields, id) => ({ url: `${stripe.url}/dashboard/${id}` }),
  "POST /v1/transfers": createTransfer,
  "GET /v1/transfers": listBy("transfer", "transfer_group"),
};
