// The parts of the product that a site can do without.

export const FEATURE_NAMES = [
  "ads",
  "wallet",
  "live",
  "assistant",
  "voice",
  "moods",
  "stories",
  "music",
  "messages",
] as const;
export type FeatureName = (typeof FEATURE_NAMES)[number];
export type Features = Record<FeatureName, boolean>;

/** The switches that must all be on for a feature to be. Ads are paid for in credits. */
export const switchesOf = (name: FeatureName): FeatureName[] => (name === "ads" ? [name, "wallet"] : [name]);

export const featuresWithout = (off: readonly FeatureName[]) =>
  Object.fromEntries(
    FEATURE_NAMES.map((name) => [name, !switchesOf(name).some((needed) => off.includes(needed))]),
  ) as Features;

export const PRESETS = {
  everything: featuresWithout([]),
  contests: featuresWithout(["ads", "wallet", "assistant", "voice", "moods", "stories", "messages"]),
  community: featuresWithout(["ads", "voice"]),
};
export type PresetName = keyof typeof PRESETS;
