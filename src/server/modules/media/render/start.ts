// Takes an edit list as a new upload, which then waits its turn like any other.
import { stat } from "node:fs/promises";
import type { Media } from "../../../../contract/api/media.ts";
import { EDIT_LIMITS } from "../../../../contract/edits.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../../platform/errors.ts";
import type { Once } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { area, costToPlay, excessOf, type Source } from "../convert/cost.ts";
import { tooMuchWork } from "../convert/faults.ts";
import { describeRecording } from "../intake/accept.ts";
import { queueProcessing } from "../processing/process.ts";
import { findSource, withClip } from "../processing/source.ts";
import { assertDiskRoom, assertQuota, reclaimRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { viewMedia } from "../views.ts";
import { creditsOf } from "./credits.ts";
import {
  allTextsOf,
  closeEdit,
  type Edit,
  keepsPicture,
  outlineOf,
  type Request,
  type Sources,
  sourceIdsOf,
} from "./edit.ts";
import { findEdit, holdSources, selectSources } from "./sources.ts";

/** Every clip's decoder is open at once, so this bounds a render's memory. Thirty clips of 1080p fit, or twelve of 4K. */
const MOST_OPEN_PIXELS = 12 * 3840 * 2160;

type Rows = (mediaId: number) => MediaRow;

function lookUp<Value>(values: Map<number, Value>) {
  return (mediaId: number): Value => {
    const value = values.get(mediaId);
    if (!value) throw notFound(msg("That upload doesn't exist."));
    return value;
  };
}

/** Another's upload comes only by way of its track or its post, which the caller has checked. */
async function findRows(db: Db, ownerId: number, request: Request): Promise<Rows> {
  const { clips, sound } = request;
  const rows = await selectSources(db, ownerId, sourceIdsOf(request)).execute();
  const rowOf = lookUp(new Map(rows.map((row) => [row.id, row])));
  for (const { mediaId } of [...clips, ...(sound && !sound.trackId ? [sound] : [])])
    if (rowOf(mediaId).ownerId !== ownerId) throw notFound(msg("That upload doesn't exist."));
  return rowOf;
}

/** One that failed for being too long can still be cut down, since its original is kept. */
async function describe(platform: Platform, row: MediaRow): Promise<Source> {
  if (row.kind === "image") throw badInput("wrong_kind", msg("Only video and audio can be edited."));
  const described = await findSource(platform.db, row);
  return (
    described ?? withClip(platform, row, async (clip) => ({ ...clip, bytes: (await stat(clip.path)).size }))
  );
}

async function describeAll(platform: Platform, ids: number[], rowOf: Rows): Promise<Sources> {
  const sources = new Map<number, Source>();
  for (const id of ids) sources.set(id, await describe(platform, rowOf(id)));
  return lookUp(sources);
}

async function textsOn(db: Db, { clips }: Request): Promise<string[]> {
  const texts = new Set<string>();
  for (const { mediaId } of clips) {
    const { edit } = (await findEdit(db, mediaId)) ?? {};
    for (const text of edit ? allTextsOf(edit) : []) texts.add(text);
  }
  return [...texts].slice(0, EDIT_LIMITS.clips * EDIT_LIMITS.texts);
}

async function assertWritable({ texts }: Edit): Promise<void> {
  for (const [at, { text }] of texts.entries()) {
    const character = (await import("./texts.ts")).findUnwritable(text);
    if (!character) continue;
    const message = msg("This site has no font for “{character}”. Take it out of the text.", { character });
    throw badInput("no_font", message).about(`texts.${at}.text`);
  }
}

function assertAffordable({ clips }: Edit, outline: Source, sourceOf: Sources): void {
  const pictures = clips.flatMap(({ mediaId }) => sourceOf(mediaId).picture ?? []);
  if (pictures.reduce((sum, picture) => sum + area(picture), 0) > MOST_OPEN_PIXELS) throw tooMuchWork();
  const excess = excessOf(outline);
  if (excess) throw excess;
}

async function assertTurn(tx: Db, ownerId: number): Promise<void> {
  const waiting = await tx
    .selectFrom("media")
    .innerJoin("mediaEdits", "mediaId", "id")
    .select("id")
    .where((eb) => eb.and({ ownerId, status: "processing" }))
    .execute();
  if (waiting.length < EDIT_LIMITS.waitingRenders) return;
  const message = msg(
    "{count, plural, one {# clip of yours is} other {# clips of yours are}} still being made. Wait for one to finish.",
    {
      count: waiting.length,
    },
  );
  throw conflict("too_many_renders", message);
}

/** It counts as the same performance as its longest part, wherever a fresh clip is demanded. */
async function inheritedFrom(db: Db, edit: Edit, rowOf: Rows, sourceOf: Sources) {
  const longest = edit.clips.reduce((most, clip) =>
    clip.end - clip.start > most.end - most.start ? clip : most,
  );
  const { altText, sourceHash, sourceStart, isOneTake } = rowOf(longest.mediaId);
  return {
    ...{ altText, sourceHash, sourceStart: sourceStart + longest.start },
    // Only straight from the camera, or a run-up could be cut again and again.
    isOneTake:
      isOneTake &&
      keepsPicture(edit, sourceOf, EDIT_LIMITS.runUpSeconds) &&
      !(await findEdit(db, longest.mediaId)),
  };
}

function borrowedBy(ownerId: number, edit: Edit, rowOf: Rows): string[] | null {
  const { duet } = edit;
  const uses = sourceIdsOf(edit).flatMap((mediaId) => rowOf(mediaId).borrowedUses ?? []);
  if (duet && rowOf(duet.mediaId).ownerId !== ownerId) uses.push(duet.use);
  return uses.length > 0 ? [...new Set(uses)] : null;
}

/** The sources are untouched, so a clip in a battle can never change. */
export async function startRender(platform: Platform, ownerId: number, request: Request, once: Once<Media>) {
  const rowOf = await findRows(platform.db, ownerId, request);
  const sourceOf = await describeAll(platform, sourceIdsOf(request), rowOf);
  const closed = closeEdit(request, sourceOf);
  const edit = {
    ...closed,
    earlierTexts: await textsOn(platform.db, request),
    credits: await creditsOf(platform.db, closed, sourceOf),
  };
  const outline = outlineOf(edit, sourceOf);
  assertAffordable(edit, outline, sourceOf);
  await assertWritable(edit);
  const expectedBytes = costToPlay(outline).bytes;
  await assertDiskRoom(platform, expectedBytes);

  const made = await once(async (tx) => {
    await assertQuota(platform, tx, ownerId, expectedBytes);
    await assertTurn(tx, ownerId);
    const media = await tx
      .insertInto("media")
      .values({
        ownerId,
        ...describeRecording(outline),
        ...(await inheritedFrom(tx, edit, rowOf, sourceOf)),
        borrowedUses: borrowedBy(ownerId, edit, rowOf),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await tx.insertInto("mediaEdits").values({ mediaId: media.id, edit, outline, expectedBytes }).execute();
    await holdSources(tx, media, edit);
    await queueProcessing(platform, tx, media);
    return viewMedia(tx, media.id);
  });
  // Only now, or the room could have been taken from its own sources.
  await reclaimRoom(platform, ownerId, 0);
  return made;
}
