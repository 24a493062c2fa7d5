import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Call, Method, Parsed } from "../../../contract/api/call.ts";
import { refusalSchema } from "../../../contract/api/fields.ts";
import { type CallName, calls } from "../../../contract/api/index.ts";
import type { CrowdCache } from "../push/crowd-cache.ts";
import type { Viewer } from "../viewer.ts";
import type { Gate } from "./gate.ts";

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
}

type Result<C extends Call> = C extends { reply: z.ZodType } ? Parsed<C, "reply"> : unknown;
type Handler<C extends Call> = (context: Context<C>) => Promise<Result<C>>;

function describe(call: Call, tag: string) {
  const { summary, access, params, query, body, reply, produces, consumes } = call;
  const success = reply ?? (produces && { content: { [produces]: { schema: z.unknown() } } });
  return {
    summary,
    tags: [tag],
    "x-access": access,
    ...(access !== "anyone" && { security: [{ login: [] }] }),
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
  readonly #crowd: CrowdCache;

  constructor(server: FastifyInstance, tag: string, gate: Gate, crowd: CrowdCache) {
    this.server = server;
    this.#tag = tag;
    this.#gate = gate;
    this.#crowd = crowd;
  }

  /** Whether this process is refusing ordinary writes or votes for want of slots. */
  get isOverloaded(): boolean {
    return this.#gate.isFull("write") || this.#gate.isFull("vote");
  }

  /** For routes that need parsers which the module's other routes must not have. */
  apart(routes: (api: Api) => void): void {
    this.server.register(async (scope) => routes(new Api(scope, this.#tag, this.#gate, this.#crowd)));
  }

  handle<Name extends CallName>(name: Name, handler: Handler<(typeof calls)[Name]>): void {
    const call: Call = calls[name];
    const [method, url] = name.split(" ") as [Method, string];
    const budget = call.budget ?? (method === "GET" ? "read" : "write");

    const answer = (request: FastifyRequest, reply: FastifyReply) => {
      const { params, query, body, viewer } = request;
      const context = { params, query, body, viewer, request, reply } as Context<(typeof calls)[Name]>;
      return this.#gate.bounded(budget, request, () => handler(context));
    };

    /** A crowd of guests shares one answer, already written out. */
    const answerGuest = (kind: string, request: FastifyRequest, reply: FastifyReply) => {
      const { id } = request.params as { id: number };
      reply.type("application/json; charset=utf-8");
      return this.#crowd.read(`${kind}:${id}`, request.url, async () =>
        Buffer.from(reply.serialize(await answer(request, reply)) as string),
      );
    };

    this.server.route({
      method,
      url,
      schema: describe(call, this.#tag),
      // The OpenAPI plugin leaves HEAD calls out unless asked.
      config: { swagger: { exposeHeadRoute: method === "HEAD" } },
      // Before the body is read, so that a refusal costs nothing.
      onRequest: (request) => this.#gate.admit(call, budget, request),
      preValidation(request, _reply, done) {
        if (call.body) request.body ??= {};
        done();
      },
      async handler(request, reply) {
        if (call.followsTopic && !request.viewer) return answerGuest(call.followsTopic, request, reply);
        const result = await answer(request, reply);
        const hasAnswer = call.reply || call.produces || reply.sent;
        return hasAnswer ? result : reply.code(204).send();
      },
    });
  }
}
