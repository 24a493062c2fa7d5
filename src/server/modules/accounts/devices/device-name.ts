import Bowser from "bowser";
import { t } from "../../../../contract/words.ts";

/** Names only: browsers now freeze the versions and models in their user agents. */
export function deviceName(userAgent: string | null): string {
  // Bowser throws on an empty string.
  if (!userAgent) return t("Unknown device");
  const { browser, os } = Bowser.parse(userAgent);
  // For a browser that it doesn't know, Bowser repeats the sender's own words, which must not reach an email.
  const name = Object.values(Bowser.BROWSER_MAP).find((known) => known === browser.name);
  if (name) return os.name ? t("{browser} on {system}", { browser: name, system: os.name }) : name;
  return os.name ? t("A browser on {system}", { system: os.name }) : t("Unknown device");
}
