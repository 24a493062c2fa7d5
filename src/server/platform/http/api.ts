import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Call, Creation, Method, Parsed } from "../../../contract/api/call.ts";
import { featuresOf } from "../../../contract/api/feature-calls.ts";
import { type Page, refusalSchema } from "../../../contract/api/fields.ts";
import { type CallName, calls } from "../../../contract/api/index.ts";
import { scopeOf } from "../../../contract/api/token-scopes.ts";
import type { TokenScope } from "../../../contract/integrations.ts";
import { NEXT_CURSOR_HEADER } from "../../../contract/paging.ts";
import type { Platform } from "../platform.ts";
import { BROWSER_COOKIE, type Viewer } from "../viewer.ts";
import { cursorSeal } from "./cursors.ts";
import type { Gate } from "./gate.ts";
import { Attempt, type Once, type Recorded, refuseKeyInBody } from "./idempotency.ts";
import { inLanguageOf } from "./language.ts";

declare module "fastify" {
  interface FastifyRequest {
    viewer: Viewer | null;
  }
}

interface Context<C extends Call> {
  params: Parsed<C, "params">;
  query: Parsed<C, "query">;
  body: Parsed<C, "body">;
  viewer: C["access"] extends "anyone" ? Viewer | null : Viewer;
  request: FastifyRequest;
  reply: FastifyReply;
  once: C extends { creates: Creation } ? Once<Result<C>> : undefined;
}

type Result<C extends Call> = C extends { reply: z.ZodType } ? Parsed<C, "reply"> : unknown;
type Handler<C extends Call> = (
  context: Context<C>,
) => Promise<C extends { creates: Creation } ? Recorded<Result<C>> : Result<C>>;

/** With `*`, a browser lets another site's page read only an answer that it asked for without cookies. */
const OPEN_TO_OTHER_SITES = { "access-control-allow-origin": "*", "access-control-expose-headers": "*" };

const JSON_TYPE = "application/json; charset=utf-8";

/** A browser that the site knows may have a vote of its own to be shown. */
const isStranger = ({ viewer, headers }: FastifyRequest) =>
  !viewer && !headers.cookie?.includes(`${BROWSER_COOKIE}=`);

function describe(call: Call, tag: string, scope?: TokenScope) {
  const { summary, access, params, query, body, reply, produces, consumes, creates } = call;
  const success = reply ?? (produces && { content: { [produces]: { schema: z.unknown() } } });
  const security: Record<string, string[]>[] = [{ login: [] }];
  if (scope) security.push({ token: [scope] });
  return {
    summary,
    tags: [tag],
    "x-access": access,
    ...(access !== "anyone" && { security }),
    ...(creates && { "x-idempotency-key": creates.needsKey ? "required" : "optional" }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(consumes && { description: `The body is ${consumes}.` }),
    response: { ...(success ? { 200: success } : { 204: z.undefined() }), "4xx": refusalSchema },
  };
}

/** Binds a module's handlers to the contract, which says who may call and with what. */
export class Api {
  /** For Fastify plugins and body parsers. What is added here applies to this module's routes alone. */
  readonly server: FastifyInstance;
  readonly #tag: string;
  readonly #gate: Gate;
  readonly #platform: Platform;

  constructor(server: FastifyInstance, tag: string, gate: Gate, platform: Platform) {
    this.server = server;
    this.#tag = tag;
    this.#gate = gate;
    this.#platform = platform;
  }

  /** Whether this process is refusing ordinary writes or votes for want of slots. */
  get isOverloaded(): boolean {
    return this.#gate.isFull("write") || this.#gate.isFull("vote");
  }

  /** For routes that need parsers which the module's other routes must not have. */
  apart(routes: (api: Api) => void): void {
    this.server.register(async (scope) => routes(new Api(scope, this.#tag, this.#gate, this.#platform)));
  }

  handle<Name extends CallName>(name: Name, handler: Handler<(typeof calls)[Name]>): void {
    const call: Call = calls[name];
    const [method, url] = name.split(" ") as [Method, string];
    const budget = call.budget ?? (method === "GET" ? "read" : "write");
    const isPaged = call.query instanceof z.ZodObject && "cursor" in call.query.shape;
    const { followsTopic } = call;
    const scope = scopeOf(name);
    const needs = { scope, features: featuresOf(name) };
    const isPublicRead = method === "GET" && call.access === "anyone";
    const cursors = cursorSeal(this.#platform, name);

    const run = (request: FastifyRequest, reply: FastifyReply, once?: Once<unknown>) => {
      const { params, query, body, viewer } = request;
      const context = { params, query, body, viewer, request, reply, once } as Context<(typeof calls)[Name]>;
      return inLanguageOf(request, () => handler(context));
    };

    /** An earlier try is looked for first, so that it is answered though its subject has gone since. */
    const create = async (creation: Creation, request: FastifyRequest, reply: FastifyReply) => {
      const attempt = new Attempt(this.#platform, name, creation, request);
      const earlier = call.consumes ? undefined : await attempt.replay();
      // As it was written then, which a later release's schema might not accept.
      if (earlier) return call.reply && reply.type(JSON_TYPE).send(JSON.stringify(earlier.reply));
      return run(
        request,
        reply,
        attempt.once((made) => call.reply && JSON.parse(String(reply.serialize(made)))),
      );
    };

    const answer = (request: FastifyRequest, reply: FastifyReply) =>
      this.#gate.bounded(
        budget,
        request,
        (): Promise<unknown> => (call.creates ? create(call.creates, request, reply) : run(request, reply)),
      );

    const answerWithNext = async (request: FastifyRequest, reply: FastifyReply) => {
      if (!isPaged) return { result: await answer(request, reply) };
      const page = request.query as Page;
      // A first page has a cursor too, to carry back where the second begins.
      page.cursor = { after: page.cursor?.after && cursors.open(page.cursor.after) };
      const result = await answer(request, reply);
      return { result, next: page.cursor.next && cursors.close(page.cursor.next) };
    };

    /** A crowd of guests shares one answer, already written out. */
    const answerGuest = (kind: string, request: FastifyRequest, reply: FastifyReply) => {
      const { id } = request.params as { id: number };
      reply.type(JSON_TYPE);
      return this.#platform.crowd.read(`${kind}:${id}`, request.url, async () => {
        const { result, next } = await answerWithNext(request, reply);
        return { result: Buffer.from(reply.serialize(result) as string), next };
      });
    };

    const answerInFull = async (request: FastifyRequest, reply: FastifyReply) => {
      const { result, next } = await (followsTopic && isStranger(request)
        ? inLanguageOf(request, () => answerGuest(followsTopic, request, reply))
        : answerWithNext(request, reply));
      if (next) reply.header(NEXT_CURSOR_HEADER, next);
      const hasAnswer = call.reply || call.produces || reply.sent;
      return hasAnswer ? result : reply.code(204).send();
    };

    const vetToken = async (request: FastifyRequest) => {
      if (request.viewer?.scopes) await this.#gate.tokens?.assertMayOrganise(name, request);
    };

    this.server.route({
      method,
      url,
      schema: describe(call, this.#tag, scope),
      // The OpenAPI plugin leaves HEAD calls out unless asked.
      config: { swagger: { exposeHeadRoute: method === "HEAD" } },
      // Before the body is read, so that a refusal costs nothing.
      onRequest: (request, reply, done) => {
        if (isPublicRead) reply.headers(OPEN_TO_OTHER_SITES);
        const waiting = this.#gate.admit(call, budget, request, needs);
        if (waiting) waiting.then(() => done(), done);
        else done();
      },
      preHandler: scope === "organise" ? vetToken : undefined,
      preValidation(request, _reply, done) {
        if (call.body) request.body ??= {};
        if (call.creates) refuseKeyInBody(request.body);
        done();
      },
      handler: call.reply && !isPaged && !followsTopic ? answer : answerInFull,
    });
  }
}
