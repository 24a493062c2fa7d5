import { FIRST_MOOD, MOODS, type Mood } from "../../contract/moods.ts";
import { t } from "../../contract/words.ts";
import { useFeatures } from "./features.tsx";
import { createSavedStore } from "./store.ts";
import { useUrlChoice } from "./url-choice.ts";

export const MOOD_LABELS: Record<Mood, string> = {
  happy: t("Happy"),
  chill: t("Chill"),
  energetic: t("Energetic"),
  relaxed: t("Relaxed"),
  creative: t("Creative"),
  focused: t("Focused"),
};

export const MOOD_OPTIONS = MOODS.map((value) => ({ value, label: MOOD_LABELS[value] }));

/** The mood chosen in the header. */
export const headerMood = createSavedStore<Mood>("mood", FIRST_MOOD);

export const MOOD_FILTERS = [{ value: "all", label: t("All moods") } as const, ...MOOD_OPTIONS];

/** The mood that a list is filtered by. An old link's can't be left on where there is no control to clear it. */
export const useMoodFilter = () =>
  useUrlChoice<Mood | "all">("mood", useFeatures().moods ? ["all", ...MOODS] : ["all"]);
