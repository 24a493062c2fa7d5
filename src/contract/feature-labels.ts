import type { FeatureName } from "./features.ts";
import { type Message, msg } from "./words.ts";

export const FEATURE_LABELS: Record<FeatureName, Message> = {
  ads: msg("Ads"),
  wallet: msg("Wallet"),
  live: msg("Live streams"),
  assistant: msg("AI Assistant"),
  voice: msg("Voice assistant"),
  moods: msg("Moods"),
  stories: msg("Stories"),
  music: msg("Music"),
  messages: msg("Messages"),
};
