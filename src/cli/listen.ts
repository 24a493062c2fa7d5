import { once } from "node:events";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";
import { errorCode, OperatorError } from "../server/platform/errors.ts";

export interface Endpoint {
  host: string;
  port: number;
}

const isWildcard = (host: string) => host === "0.0.0.0" || host === "::";

export const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|::1)$/.test(host);

/** The address at which this machine reaches the site. */
export function addressOf({ host, port }: Endpoint): string {
  const name = isWildcard(host) ? "127.0.0.1" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** The addresses at which a phone on the same network reaches a site that listens everywhere. */
export function networkAddresses({ host, port }: Endpoint): string[] {
  if (!isWildcard(host)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => addressOf({ host: address, port }));
}

function explainListenError(error: unknown, { host, port }: Endpoint): unknown {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return new OperatorError(
        `Port ${port} is already in use: stop what is using it, or choose another with --port.`,
      );
    case "EACCES":
      return new OperatorError(`Only root may listen on port ${port}: choose one above 1023 with --port.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new OperatorError(`${host} is not an address of this machine: check --host.`);
    default:
      return error;
  }
}

/** Fails before the slow part of starting, rather than after it. */
export async function assertCanListen(endpoint: Endpoint): Promise<void> {
  const trial = createServer((socket) => socket.destroy()).listen(endpoint);
  try {
    await once(trial, "listening");
  } catch (error) {
    throw explainListenError(error, endpoint);
  }
  await new Promise((resolve) => trial.close(resolve));
}

export async function listen(server: FastifyInstance, endpoint: Endpoint): Promise<void> {
  // Fastify logs a line of JSON for each address, which would come before the plain greeting.
  const { level } = server.log;
  server.log.level = "silent";
  try {
    await server.listen(endpoint);
  } catch (error) {
    throw explainListenError(error, endpoint);
  } finally {
    server.log.level = level;
  }
}
