import { ARENA_LOOKS, type ArenaLook } from "../../../contract/arena-looks.ts";
import type { ExploreCategory } from "../../../contract/search.ts";

export const CATEGORY_CARDS: Record<ExploreCategory, { name: string; sticker: string; look: ArenaLook }> = {
  music: { name: "Music", sticker: "guitar", look: ARENA_LOOKS.singing },
  dance: { name: "Dance", sticker: "woman-dancing", look: ARENA_LOOKS.dance },
  art: { name: "Art", sticker: "artist-palette", look: ARENA_LOOKS.athlete },
  comedy: { name: "Comedy", sticker: "zany-face", look: ARENA_LOOKS.chef },
  tech: { name: "Tech", sticker: "robot", look: ARENA_LOOKS.beatbot },
};
