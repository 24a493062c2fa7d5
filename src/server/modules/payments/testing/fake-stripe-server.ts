// The fake's HTTP side: the API with its keys and faults, and the pages that Stripe hosts.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { API, StripeFault } from "./fake-stripe-api.ts";

const ID = /(?<=\/)(cs|acct)_\d+/;

const page = (title, rest = "") =>
  `<!doctype html><html lang="en"><title>${title}</title><h1>${title}</h1>${rest}</html>`;
const form = (button) => `<form method="post"><button>${button}</button></form>`;

/** Each returns a page, or the address to go on to. */
const PAGES = {
  "GET /checkout/:id": (stripe, id) => ({
    html: page("Fake Stripe Checkout", `${form("Pay")}<a href="${stripe.get(id).cancel_url}">Back</a>`),
  }),
  "POST /checkout/:id": async (stripe, id) => ({ location: (await stripe.pay(id)).success_url }),
  "GET /onboarding/:id": () => ({ html: page("Fake Stripe onboarding", form("Finish")) }),
  "POST /onboarding/:id": async (stripe, id) => ({
    location: (await stripe.setAccount(id, "active")).return_url,
  }),
  "GET /dashboard/:id": () => ({ html: page("Fake Stripe dashboard") }),
};

function perform(stripe, { route, fields, id }, fault) {
  try {
    if (fault === "refused") throw new StripeFault(400, "balance_insufficient");
    if (fault === "error") throw new StripeFault(500, "internal");
    if (!API[route]) throw new StripeFault(404, "unknown_route", `The fake has no ${route}.`);
    return { status: 200, body: structuredClone(API[route](stripe, fields, id)) };
  } catch (error) {
    if (error instanceof StripeFault) return error.reply;
    throw error;
  }
}

/** As at Stripe, a key replays its first result, even an error. Null is a reply that never arrives. */
function answer(stripe, call, { authorization, "idempotency-key": key }) {
  if (authorization !== `Bearer ${stripe.env.STRIPE_SECRET_KEY}`)
    return new StripeFault(401, "bad_key").reply;
  if (stripe.isDown) return new StripeFault(503, "internal").reply;
  const asked = JSON.stringify(call);
  let first = stripe.keys.get(key);
  if (!first) {
    const fault = call.route === "POST /v1/transfers" ? stripe.transferFaults.shift() : undefined;
    const reply = perform(stripe, call, fault);
    first = { asked, reply: fault === "lost" ? null : reply };
    if (key) stripe.keys.set(key, first);
  }
  return first.asked === asked ? first.reply : new StripeFault(400, "idempotency").reply;
}

async function serve(stripe, request, response) {
  const { pathname, searchParams } = new URL(request.url, stripe.url);
  const route = `${request.method} ${pathname.replace(ID, ":id")}`;
  const id = pathname.match(ID)?.[0];
  const body = await text(request);

  if (PAGES[route]) {
    const { html, location } = await PAGES[route](stripe, id);
    const headers = location ? { location } : { "content-type": "text/html" };
    return response.writeHead(location ? 303 : 200, headers).end(html);
  }

  const isJson = body && request.headers["content-type"] === "application/json";
  const fields = isJson ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body || searchParams));
  const reply = answer(stripe, { route, fields, id }, request.headers);
  if (!reply) return request.socket.destroy();
  // The SDK would sleep before a retry, which a test has no time for.
  response.writeHead(reply.status, { "content-type": "application/json", "stripe-should-retry": "false" });
  response.end(JSON.stringify(reply.body));
}

export const createFakeServer = (stripe) =>
  createServer((request, response) => serve(stripe, request, response));
