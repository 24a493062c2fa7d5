// What a message can share. Only its id is stored, so each reader sees it as they may at that moment.
import type { Attachment, AttachmentRef } from "../../../contract/api/messages.ts";
import { type Db, Lookup } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { viewBattles } from "../battles/index.ts";

/** Loads these in one batch, and returns the way to look each up. */
export async function loadAttachments(db: Db, refs: AttachmentRef[], viewer: Viewer) {
  const battleIds = refs.filter(({ kind }) => kind === "battle").map(({ id }) => id);
  const battles = new Lookup(battleIds.length > 0 ? await viewBattles(db, battleIds, viewer) : []);
  return ({ kind, id }: AttachmentRef): Attachment => ({ kind, battle: battles.find(id) });
}

export async function assertShareable(db: Db, ref: AttachmentRef, viewer: Viewer): Promise<void> {
  const view = await loadAttachments(db, [ref], viewer);
  if (!view(ref)[ref.kind]) throw notFound(ref.kind);
}
