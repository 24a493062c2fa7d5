import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import { fitsLimits } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { formatDuration } from "../../lib/format.ts";

/** Why the reader's own entry can't be played, if it can't. */
export function entryFault({ limits }: Battle, { clips }: Entry): string | undefined {
  const failure = clips.find((clip) => clip.error)?.error;
  if (failure) return t("Your clip couldn't be used. {failure}", { failure });
  if (clips.every((clip) => fitsLimits(limits, clip.durationSeconds ?? 0))) return undefined;
  return t("Your clip is over this arena's limit of {duration}. Replace it to take part.", {
    duration: formatDuration(limits.maxSeconds),
  });
}
