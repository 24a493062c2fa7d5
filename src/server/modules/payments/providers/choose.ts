import type { Platform } from "../../../platform/platform.ts";
import { keyedHash } from "../../../platform/secrets.ts";
import { playMoney } from "./play-money.ts";
import type { Provider } from "./provider.ts";
import { stripeProvider } from "./stripe.ts";

/** Play money goes by the data folder, so that no setting can turn it on for a real site. */
export function chooseProvider({ folder, settings, publicUrl }: Platform): Provider | null {
  if (folder.kind === "demo") return playMoney;
  if (!settings.STRIPE_SECRET_KEY) return null;
  return stripeProvider({
    secretKey: settings.STRIPE_SECRET_KEY,
    webhookSecrets: settings.STRIPE_WEBHOOK_SECRET ?? [],
    countries: settings.STRIPE_COUNTRIES,
    apiUrl: settings.STRIPE_API_URL,
    publicUrl,
    siteMark: keyedHash(folder, "payments:site"),
  });
}
