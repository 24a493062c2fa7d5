import ipaddr from "ipaddr.js";

/** What a request without an account is counted as. One IPv6 customer has a whole /64 to pick addresses from. */
export function networkOf({ ip }: { ip: string }): string {
  if (!ip.includes(":") || !ipaddr.isValid(ip)) return ip;
  const parsed = ipaddr.process(ip);
  return "parts" in parsed ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}
