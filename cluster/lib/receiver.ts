// Stands in for an organiser's own server, which takes webhooks.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";

export class Receiver {
  readonly #requests: { path?: string; headers: IncomingHttpHeaders; body: string }[] = [];
  readonly #server = createServer((request, reply) => {
    text(request).then(
      (body) => {
        this.#requests.push({ path: request.url, headers: request.headers, body });
        reply.writeHead(204).end();
      },
      () => reply.destroy(),
    );
  }).unref();

  /** Returns its origin. */
  async start(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this.origin;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The events sent to a path, in order. One that came twice under one id counts once, as receivers are told to do. */
  eventsAt(path: string, secret: string): string[] {
    const events = new Map<unknown, string>();
    for (const { headers, body } of this.#requests.filter((request) => request.path === path)) {
      const [id, sentAt] = [
        String(headers["webhook-id"]),
        new Date(Number(headers["webhook-timestamp"]) * 1000),
      ];
      const isSigned = headers["webhook-signature"] === new Webhook(secret).sign(id, sentAt, body);
      events.set(id, isSigned ? JSON.parse(body).type : "badly signed");
    }
    return [...events.values()];
  }
}
