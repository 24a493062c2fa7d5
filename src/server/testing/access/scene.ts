// A cast, and the things that they own, each made when it is first needed.

import { randomUUID } from "node:crypto";
import { deposit } from "../../modules/ledger/index.ts";
import { freshKey } from "../client.ts";
import { PROPS } from "./props/index.ts";
import { Prop, the } from "./row.ts";

const DEFAULT_IDS = {
  users: the.other,
  posts: the.post,
  comments: the.comment,
  battles: the.battle,
  entries: the.entry,
  tournaments: the.tournament,
  challenges: the.challenge,
  media: the.video,
  uploads: the.upload,
  music: the.track,
  stories: the.story,
  live: the.stream,
  ads: the.ad,
  notifications: the.notification,
};

export class Scene {
  #made = new Map();

  constructor(site) {
    this.site = site;
  }

  get(name) {
    if (!this.#made.has(name)) this.#made.set(name, PROPS[name](this));
    return this.#made.get(name);
  }

  /** The value, with each prop in it replaced by its id. */
  async fill(value) {
    if (value instanceof Prop) {
      const thing = await this.get(value.name);
      return thing.id ?? thing;
    }
    if (Array.isArray(value)) return Promise.all(value.map((item) => this.fill(item)));
    if (value?.constructor !== Object) return value;
    const filled = {};
    for (const [key, item] of Object.entries(value)) filled[key] = await this.fill(item);
    return filled;
  }

  /** Calls as one of the cast, with props in the path and the body, and expects success. */
  async act(who, call, row = {}) {
    const { status, body } = await this.send(who, call, await this.request(call, row));
    if (status >= 300) throw new Error(`${who} could not ${call}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  request(call, { params, query, body, headers, needs, spends }) {
    const id = DEFAULT_IDS[call.match(/([\w-]+)\/:id/)?.[1]];
    return this.fill({ params: { ...(id && { id }), ...params }, query, body, headers, needs, spends });
  }

  async send(who, call, { params, query, body, headers, spends }) {
    const [method, pattern] = call.split(" ");
    const path = pattern.replace(/:(\w+)/g, (_, name) =>
      encodeURIComponent(String(params[name]).toWellFormed()),
    );
    const caller = await this.get(who);
    if (spends && caller.id) {
      const purchase = { key: randomUUID(), kind: "purchase", memo: "", userId: caller.id, amount: 1_000 };
      await deposit(this.site.platform, this.site.db, purchase);
    }
    const allHeaders = { ...freshKey(), ...headers };
    return caller.send(method, `${path}?${new URLSearchParams(query)}`, body, allHeaders);
  }
}

/** Every call in the OpenAPI document. */
export async function documentedCalls(site) {
  const { paths } = await site.guest().get("/api/openapi.json");
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ":$1")}`),
  );
}
