import type { Backdrop } from "../../contract/arena-looks.ts";
import type { ClipScript, Scene } from "../art/clip-script.ts";
import type { CastName } from "./cast.ts";
import { CLIP_LOOKS, type ThemedArena } from "./looks.ts";
import { TUNES } from "./tunes.ts";

export interface SampleClip extends ClipScript {
  owner: CastName;
}

export const TONES = {
  teal: ["#087F8C", "#0E96A3"],
  plum: ["#5C0F3F", "#75184F"],
  green: ["#0A7A55", "#109468"],
  gold: ["#EBA40F", "#F5B92E"],
  violet: ["#7A45E0", "#8E5CEE"],
  blue: ["#0A6FC2", "#1685DB"],
  navy: ["#1C2A9C", "#2638B8"],
  coral: ["#E0483A", "#EE6050"],
  pink: ["#D92B82", "#E84696"],
} satisfies Record<string, Backdrop["tones"]>;

type Act = Pick<Scene, "title" | "move">;
type OwnLook = Pick<Scene, "pattern" | "sticker" | "accents"> & { tones: keyof typeof TONES };

/** A clip in its arena's own colours and stickers. */
function inArenaLook(arena: ThemedArena, owner: CastName, act: Act, extraAccent: string): SampleClip {
  const { pattern, tones, sticker, accents } = CLIP_LOOKS[arena];
  const scene = { ...act, pattern, tones, sticker, accents: [...accents, extraAccent] };
  return { owner, scene, tune: TUNES[arena] };
}

/** A clip that stands out against its arena's, with the arena's tune turned round and in another key. */
function inOwnLook(arena: keyof typeof TUNES, owner: CastName, act: Act, look: OwnLook): SampleClip {
  const { key, riff } = TUNES[arena];
  const tune = { ...TUNES[arena], key: key + 2, riff: [...riff].reverse().join("") };
  return { owner, scene: { ...act, ...look, tones: TONES[look.tones] }, tune };
}

// Unless one is asked for, videos are rendered in this order. Those that a visitor meets first come first.
// biome-ignore format: one clip per line reads as a table
const clips = {
  dog: inOwnLook("viral", "kai", { title: ["Biscuit", "Can Skate"], move: "dance" }, { pattern: "rays", tones: "blue", sticker: "dog-face", accents: ["star", "bone", "skateboard"] }),
  salsa: inArenaLook("dance", "maya", { title: ["Friday", "Floor"], move: "dance" }, "star"),
  disco: inOwnLook("dance", "theo", { title: ["Disco", "Fever"], move: "dance" }, { pattern: "rings", tones: "teal", sticker: "man-dancing", accents: ["mirror-ball", "sparkles", "high-voltage"] }),
  drumsticks: inOwnLook("barbeque", "rosa", { title: ["Honey Smoke", "Drumsticks"], move: "rock" }, { pattern: "rays", tones: "plum", sticker: "poultry-leg", accents: ["hot-pepper", "honey-pot", "ear-of-corn"] }),
  burger: inArenaLook("barbeque", "dre", { title: ["The Triple", "Stack"], move: "bounce" }, "fire"),
  guitar: inOwnLook("beatbot", "finn", { title: ["Garage", "Gold"], move: "rock" }, { pattern: "rings", tones: "green", sticker: "guitar", accents: ["high-voltage", "fire", "star"] }),
  robot: inArenaLook("beatbot", "bot", { title: ["Binary", "Boogie"], move: "dance" }, "musical-keyboard"),
  ramen: inArenaLook("speedcooking", "raj", { title: ["15-Minute", "Ramen"], move: "bounce" }, "fire"),
  tacos: inOwnLook("speedcooking", "rosa", { title: ["Turbo", "Tacos"], move: "rock" }, { pattern: "rays", tones: "green", sticker: "taco", accents: ["stopwatch", "avocado", "hot-pepper"] }),
  rocket: { ...inOwnLook("viral", "milo", { title: ["Backyard", "Lift-Off"], move: "float" }, { pattern: "rings", tones: "plum", sticker: "rocket", accents: ["glowing-star", "fire", "sparkles"] }), tune: TUNES.viral },
  cartwheel: inOwnLook("athlete", "zuri", { title: ["Endless", "Cartwheel"], move: "dance" }, { pattern: "rays", tones: "gold", sticker: "cartwheel", accents: ["sparkles", "high-voltage", "running-shoe"] }),
  hoops: inArenaLook("athlete", "leo", { title: ["Half-Court", "Swish"], move: "bounce" }, "fire"),
  cupcake: inArenaLook("baking", "amira", { title: ["Berry Swirl", "Cupcakes"], move: "bounce" }, "sparkles"),
  shortcake: inOwnLook("baking", "ivy", { title: ["Cloud Nine", "Shortcake"], move: "float" }, { pattern: "rays", tones: "violet", sticker: "shortcake", accents: ["cherries", "sparkles", "strawberry"] }),
  highNote: inArenaLook("singing", "ivy", { title: ["The High", "Note"], move: "rock" }, "red-heart"),
  soul: inOwnLook("singing", "otis", { title: ["Midnight", "Soul"], move: "float" }, { pattern: "rings", tones: "navy", sticker: "man-singer", accents: ["star", "sparkles", "headphone"] }),
  arcade: inArenaLook("gaming", "priya", { title: ["One-Life", "Speedrun"], move: "rock" }, "trophy"),
  boss: inOwnLook("gaming", "kai", { title: ["Final Boss", "No Damage"], move: "dance" }, { pattern: "rays", tones: "gold", sticker: "alien-monster", accents: ["video-game", "collision", "gem-stone"] }),
  topHat: inArenaLook("magician", "milo", { title: ["Nothing in", "This Hat"], move: "float" }, "game-die"),
  rabbit: inOwnLook("magician", "nia", { title: ["Now You", "See Him"], move: "bounce" }, { pattern: "checks", tones: "green", sticker: "rabbit-face", accents: ["crystal-ball", "magic-wand", "star"] }),
  dress: inArenaLook("fashion", "juno", { title: ["Thrift Flip", "Couture"], move: "dance" }, "gem-stone"),
  coat: inOwnLook("fashion", "nia", { title: ["The Big", "Coat Edit"], move: "rock" }, { pattern: "rays", tones: "navy", sticker: "coat", accents: ["sunglasses", "sparkles", "running-shoe"] }),
  risotto: inArenaLook("chef", "elena", { title: ["Nonna’s", "Risotto"], move: "float" }, "cheese-wedge"),
  sushi: inOwnLook("chef", "raj", { title: ["Knife-Edge", "Nigiri"], move: "bounce" }, { pattern: "checks", tones: "teal", sticker: "sushi", accents: ["avocado", "sparkles", "hot-pepper"] }),
  googly: inArenaLook("prankster", "leo", { title: ["Googly Eyes", "Everywhere"], move: "dance" }, "balloon"),
  ducks: inOwnLook("prankster", "priya", { title: ["300 Hidden", "Ducks"], move: "bounce" }, { pattern: "rings", tones: "gold", sticker: "duck", accents: ["balloon", "magnifying-glass", "party-popper"] }),
  sax: inArenaLook("musician", "otis", { title: ["Blue", "Hour"], move: "rock" }, "star"),
  drums: inOwnLook("musician", "finn", { title: ["Thunder", "Solo"], move: "bounce" }, { pattern: "rays", tones: "gold", sticker: "drum", accents: ["high-voltage", "collision", "headphone"] }),
  masks: inArenaLook("actor", "zuri", { title: ["Laugh, Cry,", "Repeat"], move: "float" }, "popcorn"),
  oneTake: inOwnLook("actor", "theo", { title: ["One-Take", "Wonder"], move: "rock" }, { pattern: "checks", tones: "teal", sticker: "clapper-board", accents: ["popcorn", "movie-camera", "star"] }),
  palette: inOwnLook("other", "juno", { title: ["Sixty-Second", "Sunset"], move: "rock" }, { pattern: "rings", tones: "blue", sticker: "artist-palette", accents: ["sparkles", "star", "stopwatch"] }),
  garden: inOwnLook("other", "elena", { title: ["Garden in", "a Teacup"], move: "dance" }, { pattern: "checks", tones: "coral", sticker: "potted-plant", accents: ["glowing-star", "strawberry", "sparkles"] }),
  footwork: inOwnLook("dance", "sam", { title: ["Fresh", "Footwork"], move: "dance" }, { pattern: "checks", tones: "pink", sticker: "running-shoe", accents: ["mirror-ball", "high-voltage", "sparkles"] }),
  mirrorBall: inOwnLook("dance", "nia", { title: ["Midnight", "Mirror"], move: "float" }, { pattern: "rays", tones: "gold", sticker: "mirror-ball", accents: ["sparkles", "headphone", "red-heart"] }),
  pancakes: inOwnLook("baking", "sam", { title: ["Sunday", "Stack"], move: "bounce" }, { pattern: "rings", tones: "plum", sticker: "pancakes", accents: ["honey-pot", "strawberry", "cherries"] }),
} satisfies Record<string, SampleClip>;

export type ClipName = keyof typeof clips;
export const CLIPS: Record<ClipName, SampleClip> = clips;
