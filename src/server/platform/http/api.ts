import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { hasRole, NOT_ADMITTED } from "../../../contract/accounts.ts";
import type { Call, Method, Parsed } from "../../../contract/api/call.ts";
import { refusalSchema } from "../../../contract/api/fields.ts";
import { type CallName, calls } from "../../../contract/api/index.ts";
import { forbidden, signedOut } from "../errors.ts";
import type { Limits } from "../limits.ts";
import type { Authenticate, Viewer } from "../viewer.ts";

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
  readonly #authenticate: Authenticate;
  readonly #limits: Limits;

  constructor(server: FastifyInstance, tag: string, authenticate: Authenticate, limits: Limits) {
    this.server = server;
    this.#tag = tag;
    this.#authenticate = authenticate;
    this.#limits = limits;
  }

  /** For routes that need parsers which the module's other routes must not have. */
  apart(routes: (api: Api) => void): void {
    this.server.register(async (scope) =>
      routes(new Api(scope, this.#tag, this.#authenticate, this.#limits)),
    );
  }

  handle<Name extends CallName>(name: Name, handler: Handler<(typeof calls)[Name]>): void {
    const call: Call = calls[name];
    const [method, url] = name.split(" ") as [Method, string];
    this.server.route({
      method,
      url,
      schema: describe(call, this.#tag),
      // The OpenAPI plugin leaves HEAD calls out unless asked.
      config: { swagger: { exposeHeadRoute: method === "HEAD" } },
      // Before the body is read, so that a refusal costs nothing.
      onRequest: (request) => this.#admit(call, method, request),
      preValidation: async (request) => {
        if (call.body) request.body ??= {};
      },
      handler: async (request, reply) => {
        const { params, query, body, viewer } = request;
        const result = await handler({ params, query, body, viewer, request, reply } as Context<
          (typeof calls)[Name]
        >);
        const hasAnswer = call.reply || call.produces || reply.sent;
        return hasAnswer ? result : reply.code(204).send();
      },
    });
  }

  async #admit(call: Call, method: Method, request: FastifyRequest): Promise<void> {
    const viewer = await this.#authenticate(request.headers);
    request.viewer = viewer;
    const isReading = method === "GET" || method === "HEAD";
    if (viewer?.isSuspended && !isReading && !call.whileSuspended) {
      throw forbidden("Your account is suspended, so you can't do that.", "suspended");
    }
    if (call.access !== "anyone") {
      if (!viewer) throw signedOut();
      if (viewer.admission !== "admitted" && !call.beforeAdmission) {
        throw forbidden(NOT_ADMITTED[viewer.admission], "not_admitted");
      }
      if (!hasRole(viewer.role, call.access)) throw forbidden(`Only ${call.access}s can do that.`);
    }
    const budget = call.budget ?? (method === "GET" ? "read" : "write");
    await this.#limits.spend(budget, viewer ? `user:${viewer.id}` : request.ip);
  }
}
