// Which calls a feature takes with it when it is switched off.
import type { FeatureName } from "../features.ts";
import { type CallName, calls } from "./index.ts";

const OF_MODULE: Record<string, FeatureName> = {
  ads: "ads",
  assistant: "assistant",
  creators: "wallet",
  ledger: "wallet",
  live: "live",
  messages: "messages",
  music: "music",
  payments: "wallet",
  speech: "voice",
  stories: "stories",
  tips: "wallet",
};

const EXCEPTIONS: Partial<Record<CallName, FeatureName[]>> = {
  "POST /api/live/:id/tips": ["live", "wallet"],
  "POST /api/live/:id/ticket": ["live", "wallet"],
  // Purchases, disputes and payouts that are under way must still reach the ledger.
  "POST /api/webhooks/stripe": [],
  // MediaMTX asks here before it lets us cut a broadcaster off.
  "POST /api/live/hook": [],
  // An entrant must learn that their contest's beat is no longer asked for.
  "GET /api/music/:id/demand": [],
  "POST /api/entries/:id/view": [],
  "POST /api/media/:id/transcription": [],
  "GET /api/guide": [],
  "GET /api/guide/:slug": [],
};

export function featuresOf(name: CallName): FeatureName[] {
  const feature = OF_MODULE[calls[name].feature];
  return EXCEPTIONS[name] ?? (feature ? [feature] : []);
}
