// The colours and stickers of each themed battle's first clip, which match its arena's as a new site has them.
import type { ArenaLook } from "../../contract/arena-looks.ts";

// biome-ignore format: one arena per line reads as a table
export const CLIP_LOOKS = {
  dance: { pattern: "rays", tones: ["#5520D0", "#6B35E8"], sticker: "woman-dancing", accents: ["mirror-ball", "sparkles"] },
  beatbot: { pattern: "checks", tones: ["#1C2A9C", "#2638B8"], sticker: "robot", accents: ["headphone", "high-voltage"] },
  singing: { pattern: "rays", tones: ["#DB3255", "#E94C6B"], sticker: "microphone", accents: ["sparkles", "star"] },
  gaming: { pattern: "checks", tones: ["#1F3FDB", "#3052F0"], sticker: "joystick", accents: ["game-die", "high-voltage"] },
  magician: { pattern: "rings", tones: ["#8848E6", "#9C60F2"], sticker: "top-hat", accents: ["magic-wand", "sparkles"] },
  barbeque: { pattern: "rings", tones: ["#B8430A", "#CE5610"], sticker: "hamburger", accents: ["tomato", "cheese-wedge"] },
  fashion: { pattern: "checks", tones: ["#F08DB4", "#F7A6C6"], sticker: "dress", accents: ["sparkles", "star"] },
  viral: { pattern: "rays", tones: ["#0F8FDB", "#2BA5EC"], sticker: "rocket", accents: ["star", "collision"] },
  athlete: { pattern: "rings", tones: ["#0B9488", "#17AB9C"], sticker: "basketball", accents: ["running-shoe", "star"] },
  chef: { pattern: "rays", tones: ["#E8572E", "#F26F48"], sticker: "woman-cook", accents: ["tomato", "cooking"] },
  baking: { pattern: "checks", tones: ["#35B5CB", "#55C8DB"], sticker: "cupcake", accents: ["strawberry", "doughnut"] },
  prankster: { pattern: "rays", tones: ["#6A35D6", "#7E4BE8"], sticker: "zany-face", accents: ["party-popper", "star"] },
  speedcooking: { pattern: "rings", tones: ["#F2AE17", "#FAC23C"], sticker: "steaming-bowl", accents: ["stopwatch", "hot-pepper"] },
  musician: { pattern: "rings", tones: ["#16399C", "#214CB8"], sticker: "saxophone", accents: ["musical-keyboard", "sparkles"] },
  actor: { pattern: "rays", tones: ["#AD152E", "#C4263F"], sticker: "performing-arts", accents: ["star", "sparkles"] },
} satisfies Record<string, Omit<ArenaLook, "shade">>;

export type ThemedArena = keyof typeof CLIP_LOOKS;
