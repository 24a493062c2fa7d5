import Bowser from "bowser";

/** Names only: browsers now freeze the versions and models in their user agents. */
export function deviceName(userAgent: string | null): string {
  // Bowser throws on an empty string.
  if (!userAgent) return "Unknown device";
  const { browser, os } = Bowser.parse(userAgent);
  // For a browser that it doesn't know, Bowser repeats the sender's own words, which must not reach an email.
  const isKnown = Object.values(Bowser.BROWSER_MAP).includes(browser.name ?? "");
  if (isKnown) return [browser.name, os.name].filter(Boolean).join(" on ");
  return os.name ? `A browser on ${os.name}` : "Unknown device";
}
