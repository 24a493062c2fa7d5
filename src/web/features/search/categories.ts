import { ARENA_LOOKS, type ArenaLook } from "../../../contract/arena-looks.ts";
import type { ExploreCategory } from "../../../contract/search.ts";
import { t } from "../../../contract/words.ts";

export const CATEGORY_CARDS: Record<ExploreCategory, { name: string; sticker: string; look: ArenaLook }> = {
  music: { name: t("Music"), sticker: "guitar", look: ARENA_LOOKS.singing },
  dance: { name: t("Dance"), sticker: "woman-dancing", look: ARENA_LOOKS.dance },
  art: { name: t("Art"), sticker: "artist-palette", look: ARENA_LOOKS.athlete },
  comedy: { name: t("Comedy"), sticker: "zany-face", look: ARENA_LOOKS.chef },
  tech: { name: t("Tech"), sticker: "robot", look: ARENA_LOOKS.beatbot },
};
