import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

interface Caller {
  ip: string;
  socket: { remoteAddress?: string };
}

/** Some proxies forward `192.0.2.1:50712` or `[2001:db8::1]:50712`, and the port is new with each connection. */
const WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

/** The address that TRUST_PROXY vouches for. Whatever is not an address counts as the proxy's own. */
export function addressOf({ ip, socket }: Caller): string {
  if (isIP(ip)) return ip;
  const [, v6, v4] = ip?.match(WITH_PORT) ?? [];
  const bare = v6 ?? v4 ?? "";
  return isIP(bare) ? bare : (socket.remoteAddress ?? "");
}

/** One IPv6 customer has a whole /64 to pick addresses from. */
function networkAt(address: string): string {
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return "parts" in parsed ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

/** What a request without an account is counted as. */
export const networkOf = (request: Caller) => networkAt(addressOf(request));

/** The /24 or /48 around an address, which one campus, carrier or seller of proxies may hold whole. */
export const blockAt = (address: string) => networkAt(address).replace(/[.:]\w+$/, "");

/** Whose budgets, slots and keys a request uses. */
export const callerOf = (request: Caller & { viewer: { id: number } | null }) =>
  request.viewer ? `user:${request.viewer.id}` : networkOf(request);
