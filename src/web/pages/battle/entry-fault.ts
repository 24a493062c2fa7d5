import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import { ARENAS, fitsArena } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";
import { formatDuration } from "../../lib/format.ts";

/** Why the reader's own entry can't be played, if it can't. */
export function entryFault({ arena }: Battle, { clips }: Entry): string | undefined {
  const failure = clips.find((clip) => clip.error)?.error;
  if (failure) return t("Your clip couldn't be used. {failure}", { failure });
  if (clips.every((clip) => fitsArena(arena, clip.durationSeconds ?? 0))) return undefined;
  return t("Your clip is over this arena's limit of {duration}. Replace it to take part.", {
    duration: formatDuration(ARENAS[arena].maxClipSeconds),
  });
}
