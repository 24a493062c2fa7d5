// Tests make tens of thousands of requests, and each costs `fetch` more than it costs the site.
import { once } from "node:events";
import { request } from "node:http";

async function encode(body) {
  if (body === undefined || body instanceof Uint8Array) return { bytes: body };
  if (!(body instanceof FormData))
    return { type: "application/json", bytes: Buffer.from(JSON.stringify(body)) };
  const form = new Response(body);
  return { type: form.headers.get("content-type"), bytes: Buffer.from(await form.arrayBuffer()) };
}

/** Sends a form or bytes as they are, and anything else as JSON. It follows a GET's redirects. */
export async function exchange(method, url, body, headers) {
  const { type, bytes } = await encode(body);
  const described = {
    ...(type && { "content-type": type }),
    ...(bytes && { "content-length": bytes.length }),
  };
  const sent = request(url, { method, headers: { ...described, ...headers } });
  // A site that refuses a large body may hang up before all of it is sent.
  sent.on("error", () => {}).end(bytes);
  const [reply] = await once(sent, "response");
  const received = Buffer.concat(await reply.toArray());
  const { statusCode: status, headersDistinct } = reply;
  if (method === "GET" && status >= 300 && status < 400 && reply.headers.location)
    return exchange(method, new URL(reply.headers.location, url), undefined, headers);

  const pairs = Object.entries(headersDistinct).flatMap(([name, values]) =>
    values.map((value) => [name, value]),
  );
  return { status, headers: new Headers(pairs), bytes: received };
}
