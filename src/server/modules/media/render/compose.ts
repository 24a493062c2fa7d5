// Opens what an upload is made from: its own original, or the sources of its edit.
import type { Platform } from "../../../platform/platform.ts";
import { type Composition, justClip, justVideo, type VideoComposition } from "../convert/composition.ts";
import type { Source } from "../convert/cost.ts";
import { sourceGone } from "../convert/faults.ts";
import type { Clip } from "../convert/plan.ts";
import { findOriginal, listPlayable, withClip } from "../processing/source.ts";
import type { MediaRow } from "../tables.ts";
import { type Edit, type Part, sourceIdsOf } from "./edit.ts";
import { findEdit, holdsSources, selectSources } from "./sources.ts";

/** A source is itself an edit, and is not yet as good as it is needed to be. */
export class SourceUnfinished extends Error {}
export const SOURCE_WAIT_MS = 3_000;

type Use<T> = (composition: Composition | VideoComposition) => Promise<T>;

/** Lends the best copy of each of these uploads, by id. It checks no access. */
function withClips<T>(
  platform: Platform,
  [row, ...others]: MediaRow[],
  use: (clips: Map<number, Clip>) => Promise<T>,
  clips = new Map<number, Clip>(),
): Promise<T> {
  if (!row) return use(clips);
  return withClip(platform, row, (clip) => withClips(platform, others, use, clips.set(row.id, clip)));
}

async function compose(edit: Edit, { picture }: Source, clips: Map<number, Clip>, folder: string) {
  const { sound, duet, texts } = edit;
  function cut({ mediaId, start = 0, end }: { mediaId: number } & Partial<Part>): Clip {
    const clip = clips.get(mediaId);
    if (!clip) throw sourceGone();
    const lengthSeconds = Number(((end ?? clip.lengthSeconds) - start).toFixed(3));
    return { ...clip, startSeconds: clip.startSeconds + start, lengthSeconds };
  }
  const composition: Composition = {
    pieces: edit.clips.map(cut),
    volume: edit.clipVolume,
    backing: [sound, duet].flatMap((layer) => (layer ? { ...cut(layer), volume: layer.volume } : [])),
    overlays: [],
  };
  if (!picture) return composition;

  const theirs = duet && { ...cut(duet), layout: duet.layout };
  const partner = theirs?.picture ? { ...theirs, picture: theirs.picture } : undefined;
  const overlays =
    texts.length > 0 ? await (await import("./texts.ts")).drawTexts(texts, picture, folder) : [];
  return { ...composition, partner, overlays, frame: picture };
}

/** A source that has been deleted, hidden or removed since the edit was asked for is no longer used. */
async function findSources({ db }: Platform, media: MediaRow, edit: Edit): Promise<MediaRow[]> {
  const rows = await selectSources(db, media.ownerId, sourceIdsOf(edit)).execute();
  for (const { id, status } of rows) {
    if (await findOriginal(db, id)) continue;
    // The first rendition is small, so any copy of a source will do for it.
    const wantsBest = media.status === "ready";
    if (status === "processing" || (wantsBest && (await holdsSources(db, id)))) throw new SourceUnfinished();
    if ((await listPlayable(db, id)).length === 0) throw sourceGone();
  }
  return rows;
}

export async function withComposition<T>(
  platform: Platform,
  media: MediaRow,
  folder: string,
  use: Use<T>,
): Promise<T> {
  const made = await findEdit(platform.db, media.id);
  if (!made) {
    return withClip(platform, media, ({ picture, ...clip }) =>
      use(picture ? justVideo({ ...clip, picture }) : justClip({ ...clip, picture })),
    );
  }
  // Further renditions copy the first one's sound, so a track that has gone since doesn't hold them up.
  const edit = media.status === "ready" ? { ...made.edit, sound: undefined } : made.edit;
  return withClips(platform, await findSources(platform, media, edit), async (clips) =>
    use(await compose(edit, made.outline, clips, folder)),
  );
}
