// Each arena's colours and stickers, for its card, its link picture and its sample clips.
import type { ArenaId } from "./arenas.ts";

export interface Backdrop {
  pattern: "rays" | "rings" | "checks";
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

// biome-ignore format: one arena per line reads as a table
export const ARENA_LOOKS: Record<ArenaId, ArenaLook> = {
  dance: { pattern: "rays", tones: ["#5520D0", "#6B35E8"], shade: "#250B5C", sticker: "woman-dancing", accents: ["mirror-ball", "sparkles"] },
  beatbot: { pattern: "checks", tones: ["#1C2A9C", "#2638B8"], shade: "#0D1450", sticker: "robot", accents: ["headphone", "high-voltage"] },
  singing: { pattern: "rays", tones: ["#DB3255", "#E94C6B"], shade: "#5A0E22", sticker: "microphone", accents: ["sparkles", "star"] },
  gaming: { pattern: "checks", tones: ["#1F3FDB", "#3052F0"], shade: "#0C1A66", sticker: "joystick", accents: ["game-die", "high-voltage"] },
  magician: { pattern: "rings", tones: ["#8848E6", "#9C60F2"], shade: "#321268", sticker: "top-hat", accents: ["magic-wand", "sparkles"] },
  barbeque: { pattern: "rings", tones: ["#B8430A", "#CE5610"], shade: "#4D1B03", sticker: "hamburger", accents: ["tomato", "cheese-wedge"] },
  fashion: { pattern: "checks", tones: ["#F08DB4", "#F7A6C6"], shade: "#5A1636", sticker: "dress", accents: ["sparkles", "star"] },
  viral: { pattern: "rays", tones: ["#0F8FDB", "#2BA5EC"], shade: "#063655", sticker: "rocket", accents: ["star", "collision"] },
  athlete: { pattern: "rings", tones: ["#0B9488", "#17AB9C"], shade: "#043B36", sticker: "basketball", accents: ["running-shoe", "star"] },
  chef: { pattern: "rays", tones: ["#E8572E", "#F26F48"], shade: "#591A08", sticker: "woman-cook", accents: ["tomato", "cooking"] },
  baking: { pattern: "checks", tones: ["#35B5CB", "#55C8DB"], shade: "#083C46", sticker: "cupcake", accents: ["strawberry", "doughnut"] },
  prankster: { pattern: "rays", tones: ["#6A35D6", "#7E4BE8"], shade: "#270F5C", sticker: "zany-face", accents: ["party-popper", "star"] },
  speedcooking: { pattern: "rings", tones: ["#F2AE17", "#FAC23C"], shade: "#4D3200", sticker: "steaming-bowl", accents: ["stopwatch", "hot-pepper"] },
  musician: { pattern: "rings", tones: ["#16399C", "#214CB8"], shade: "#0A1A47", sticker: "saxophone", accents: ["musical-keyboard", "sparkles"] },
  actor: { pattern: "rays", tones: ["#AD152E", "#C4263F"], shade: "#4A0813", sticker: "performing-arts", accents: ["star", "sparkles"] },
  other: { pattern: "rays", tones: ["#1E1C28", "#2B2839"], shade: "#0E0D14", sticker: "trophy", accents: ["sparkles", "star"] },
};
