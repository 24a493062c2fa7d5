import swagger from "@fastify/swagger";
import websocket from "@fastify/websocket";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { PUSH_LIMITS, PUSH_PATH } from "../../../contract/push.ts";
import { overloaded } from "../errors.ts";
import { languageOf } from "../languages.ts";
import type { Module } from "../module.ts";
import { VERSION } from "../package.ts";
import type { Platform } from "../platform.ts";
import { openFilesLimit } from "../processes.ts";
import { dropBroken, serveSocket } from "../push/connection.ts";
import { Hub } from "../push/hub.ts";
import type { Authenticate } from "../viewer.ts";
import { Api } from "./api.ts";
import { Gate } from "./gate.ts";
import { networkOf } from "./network.ts";
import { addPages } from "./pages.ts";
import { sendFailure, validate } from "./refusals.ts";
import { addSecurity } from "./security.ts";
import { compileSerializer } from "./serializer.ts";
import { addSiteTime } from "./site-time.ts";

const SOCKETS_SHARE_OF_FILES = 0.8;
const MAX_JSON_BYTES = 128 * 1024;
/** Longer than the idle timeout of common proxies, so that they close first. */
const IDLE_TIMEOUT_MS = 75_000;

function createFastify({ log, settings, site }: Platform): FastifyInstance {
  const server = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: settings.LOG_LEVEL !== "debug" }),
    // A logger for each request is worth its cost only when requests are logged.
    ...(settings.LOG_LEVEL !== "debug" && { childLoggerFactory: (logger) => logger }),
    trustProxy: (_address, hop) => hop < settings.TRUST_PROXY,
    bodyLimit: MAX_JSON_BYTES,
    keepAliveTimeout: IDLE_TIMEOUT_MS,
    connectionTimeout: IDLE_TIMEOUT_MS * 2,
    frameworkErrors: sendFailure,
    routerOptions: { ignoreTrailingSlash: true },
  });
  server.decorate("site", site);
  server.decorateRequest("viewer", null);
  server.setValidatorCompiler(validate);
  server.setSerializerCompiler(compileSerializer);

  // A call with no required field needs no body, even from a client that always says it sends JSON.
  const parseJson = server.getDefaultJsonParser("error", "error");
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, text, done) => {
    if (text) parseJson(request, text, done);
    else done(null, undefined);
  });
  return server;
}

function listenToReplies(server: FastifyInstance, modules: Module[]): void {
  server.setErrorHandler<FastifyError>((error, request, reply) => {
    sendFailure(error, request, reply);
    if (reply.statusCode === 500) for (const module of modules) module.afterFault?.();
  });
  for (const afterReply of modules.flatMap((module) => module.afterReply ?? [])) {
    server.addHook("onResponse", (request, reply, done) => {
      afterReply(request, reply);
      done();
    });
  }
}

async function addOpenApi(server: FastifyInstance): Promise<void> {
  await server.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Versus", version: VERSION },
      components: {
        securitySchemes: {
          login: {
            type: "apiKey",
            in: "header",
            name: "Cookie",
            description: "The cookie that signing in sets.",
          },
          token: { type: "http", scheme: "bearer", description: "A personal API token." },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
}

async function addPush(
  server: FastifyInstance,
  platform: Platform,
  modules: Module[],
  authenticate: Authenticate,
) {
  const hub = new Hub(platform, new Map(modules.flatMap(({ topics = {} }) => Object.entries(topics))));
  server.addHook("onClose", () => hub.close());

  // The rest are kept for votes, files and the database.
  const maxSockets = Math.min(PUSH_LIMITS.socketsPerProcess, openFilesLimit() * SOCKETS_SHARE_OF_FILES);
  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (server.websocketServer.clients.size >= maxSockets) throw overloaded();
    await platform.limits.spend("read", networkOf(request));
    // Or each socket would keep its request and reply in memory for as long as it is open.
    if (request.ws) reply.raw.detachSocket(request.socket);
  }
  server.get(
    PUSH_PATH,
    { websocket: true, schema: { hide: true }, onRequest: admit },
    (socket, { headers, socket: wire }) =>
      serveSocket(socket, {
        ...{ wire, hub, log: platform.log },
        currentViewer: () => authenticate(headers),
        languageFor: (viewer) => languageOf({ headers, viewer }, platform.site.settings.language),
      }),
  );
}

export async function createServer(platform: Platform, modules: Module[], authenticate: Authenticate) {
  const server = createFastify(platform);
  listenToReplies(server, modules);
  await server.register(websocket, {
    options: { maxPayload: PUSH_LIMITS.messageBytes },
    // For a socket opened at any other address, until it has been closed.
    errorHandler: (err, socket) => dropBroken(platform.log, socket, err),
    // Waiting for each client's goodbye would hold up a restart.
    preClose() {
      for (const socket of server.websocketServer.clients) socket.terminate();
    },
  });
  addSecurity(server, platform);
  await addSiteTime(server, platform);
  await addOpenApi(server);
  await addPush(server, platform, modules, authenticate);

  const gate = new Gate(authenticate, platform, modules.find(({ tokens }) => tokens)?.tokens);
  for (const { name, routes } of modules) {
    await server.register(async (scope) => routes?.(new Api(scope, name, gate, platform)));
  }
  await addPages(server, platform, modules, authenticate);
  return server;
}
