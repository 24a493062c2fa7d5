import { BACKDROPS, type Backdrop } from "../../../contract/arena-looks.ts";
import type { ExploreCategory } from "../../../contract/search.ts";
import { t } from "../../../contract/words.ts";

export const CATEGORY_CARDS: Record<ExploreCategory, { name: string; sticker: string; look: Backdrop }> = {
  music: { name: t("Music"), sticker: "guitar", look: BACKDROPS.rose },
  dance: { name: t("Dance"), sticker: "woman-dancing", look: BACKDROPS.violet },
  art: { name: t("Art"), sticker: "artist-palette", look: BACKDROPS.teal },
  comedy: { name: t("Comedy"), sticker: "zany-face", look: BACKDROPS.coral },
  tech: { name: t("Tech"), sticker: "robot", look: BACKDROPS.navy },
};
