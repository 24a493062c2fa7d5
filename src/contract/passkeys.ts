import { msg } from "./words.ts";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const IP_ADDRESS = /^([\d.]+|\[.*\])$/;

/** The one origin where a site's passkeys work, if any. WebAuthn wants a name, and HTTPS except on localhost. */
export function passkeyOrigin(publicUrl: string): string | null {
  const url = new URL(publicUrl);
  if (LOOPBACK.includes(url.hostname)) url.hostname = "localhost";
  else if (url.protocol !== "https:" || IP_ADDRESS.test(url.hostname)) return null;
  return url.origin;
}

export const NO_PASSKEYS = msg(
  "Passkeys need a site with a domain name and HTTPS, which this one doesn't have.",
);
