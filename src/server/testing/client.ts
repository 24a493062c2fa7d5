import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { KnownStates } from "../../contract/state-patch.ts";
import { exchange } from "./http.ts";

/** One person's browser: it keeps their cookies and talks to a site over real HTTP. */
export class Client {
  cookies = new Map();

  constructor(url) {
    this.url = url;
  }

  get cookie() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
  }

  keepCookie(header) {
    const [, name, value] = header.match(/^([^=]+)=([^;]*)/);
    if (value) this.cookies.set(name, value);
    else this.cookies.delete(name);
  }

  /** Any reply, whatever its status. */
  async send(method, path, body, headers = {}) {
    const url = new URL(path, this.url);
    const { bytes, ...response } = await exchange(method, url, body, { cookie: this.cookie, ...headers });
    for (const header of response.headers.getSetCookie()) this.keepCookie(header);
    const hasJson = bytes.length > 0 && response.headers.get("content-type")?.includes("/json");
    return { ...response, body: hasJson ? JSON.parse(bytes) : bytes };
  }

  async #succeed(method, path, ...rest) {
    const { status, body } = await this.send(method, path, ...rest);
    if (status >= 300) throw new Error(`${method} ${path}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  get = (path) => this.#succeed("GET", path);
  post = (path, body, headers) => this.#succeed("POST", path, body, headers);
  put = (path, body) => this.#succeed("PUT", path, body);
  patch = (path, body) => this.#succeed("PATCH", path, body);
  delete = (path, body) => this.#succeed("DELETE", path, body);

  sendFile(path, name = basename(path), headers = {}) {
    const form = new FormData();
    form.set("file", new Blob([readFileSync(path)]), name);
    return this.send("POST", "/api/media", form, headers);
  }

  /** Sends a file by tus, and returns its media. */
  async sendResumably(path, query = "") {
    const [bytes, tus] = [readFileSync(path), { "tus-resumable": "1.0.0" }];
    const { headers } = await this.send("POST", `/api/uploads${query}`, undefined, {
      ...tus,
      "upload-length": bytes.length,
    });
    const chunk = { ...tus, "upload-offset": "0", "content-type": "application/offset+octet-stream" };
    const last = await this.send("PATCH", new URL(headers.get("location"), this.url).pathname, bytes, chunk);
    return this.get(`/api/media/${last.headers.get("media-id")}`);
  }

  /** Uploads a file and waits until it is ready or has failed. */
  async upload(path, name) {
    const { status, body } = await this.sendFile(path, name);
    expect(status, JSON.stringify(body)).toBe(200);
    const read = () => this.get(`/api/media/${body.id}`);
    await expect.poll(read, { timeout: 50_000 }).not.toMatchObject({ status: "processing" });
    return read();
  }

  /** Joins a push topic until the test ends. `updates` fills as they arrive, each with its whole state. */
  async listen(topic) {
    const socket = new WebSocket(`${this.url.replace("http", "ws")}/api/push`, {
      headers: { cookie: this.cookie },
    });
    onTestFinished(() => socket.terminate());
    const messages = [];
    socket.on("message", (text) => messages.push(JSON.parse(text)));
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "join", topic }));
    await once(socket, "message");
    return {
      socket,
      joined: messages[0].type === "joined",
      messages,
      get updates() {
        const states = new KnownStates();
        return messages.slice(1).map((update) => states.complete(update));
      },
    };
  }
}

/** A reply as `"409 already_voted"`, for comparing refusals. */
export async function refusal(reply) {
  const { status, body } = await reply;
  return `${status} ${body?.code}`;
}

/** The ids in the list that `reader` gets at `path`, in order. */
export const idsAt = async (reader, path) => (await reader.get(path)).map(({ id }) => id);

/** Headers for a call that must not be taken for a repeat. */
export const freshKey = () => ({ "idempotency-key": randomUUID() });
