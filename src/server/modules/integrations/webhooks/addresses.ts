// Where a webhook may be sent. A private address would let any host probe the operator's own network.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { DeliveryFault } from "../../../../contract/integrations.ts";

export type Resolve = (hostname: string) => Promise<LookupAddress[]>;

export const resolveByDns: Resolve = (hostname) => lookup(hostname, { all: true });

/** The only block of IPv6 that is given out for the internet. */
const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");

function isPublic({ address }: LookupAddress): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_UNICAST));
}

/** The addresses to connect to, and no others: a name may resolve differently the next time. */
export async function vetAddress(
  url: URL,
  allowedOrigins: string[],
  resolve: Resolve,
): Promise<{ addresses: LookupAddress[] } | { fault: DeliveryFault }> {
  const hostname = url.hostname.replace(/^\[|\]$/g, "");
  const family = isIP(hostname);
  const addresses = family ? [{ address: hostname, family }] : await resolve(hostname).catch(() => []);
  if (addresses.length === 0) return { fault: "unknown_host" };
  const isAllowed = allowedOrigins.some((origin) => new URL(origin).origin === url.origin);
  return isAllowed || addresses.every(isPublic) ? { addresses } : { fault: "private_address" };
}
