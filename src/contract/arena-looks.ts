// Colours, patterns and stickers, as an arena's card, link picture and empty seats wear them.

export const PATTERNS = ["rays", "rings", "checks"] as const;

export interface Backdrop {
  pattern: (typeof PATTERNS)[number];
  /** The two tones of the pattern. */
  tones: [string, string];
}

export interface ArenaLook extends Backdrop {
  /** Dark enough to carry white text. */
  shade: string;
  /** Names of files in assets/stickers. */
  sticker: string;
  accents: [string, string];
}

/** For what belongs to no arena. */
export const PLAIN_LOOK: ArenaLook = {
  pattern: "rays",
  tones: ["#1E1C28", "#2B2839"],
  shade: "#0E0D14",
  sticker: "trophy",
  accents: ["sparkles", "star"],
};

/** For tiles that only decorate. */
export const BACKDROPS = {
  violet: { pattern: "rays", tones: ["#5520D0", "#6B35E8"] },
  teal: { pattern: "rings", tones: ["#0B9488", "#17AB9C"] },
  rose: { pattern: "rays", tones: ["#DB3255", "#E94C6B"] },
  coral: { pattern: "rays", tones: ["#E8572E", "#F26F48"] },
  navy: { pattern: "checks", tones: ["#1C2A9C", "#2638B8"] },
} satisfies Record<string, Backdrop>;
