// What a message can share. Only its id is stored, so each reader sees it as they may at that moment.

import type { Attachment, AttachmentRef } from "../../../contract/api/messages.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, Lookup } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { viewBattles } from "../battles/index.ts";
import { viewPosts } from "../posts/index.ts";

/** Loads these in one batch, and returns the way to look each up. */
export async function loadAttachments(db: Db, refs: AttachmentRef[], viewer: Viewer) {
  async function load<Row extends { id: number }>(
    kind: AttachmentRef["kind"],
    view: (db: Db, ids: number[], viewer: Viewer) => Promise<Row[]>,
  ) {
    const ids = refs.filter((ref) => ref.kind === kind).map(({ id }) => id);
    return new Lookup(ids.length > 0 ? await view(db, ids, viewer) : []);
  }
  const [battles, posts] = [await load("battle", viewBattles), await load("post", viewPosts)];
  return ({ kind, id }: AttachmentRef): Attachment =>
    kind === "battle" ? { kind, battle: battles.find(id) } : { kind, post: posts.find(id) };
}

export async function assertShareable(db: Db, ref: AttachmentRef, viewer: Viewer): Promise<void> {
  const view = await loadAttachments(db, [ref], viewer);
  const shared = view(ref);
  if (!(shared.kind === "battle" ? shared.battle : shared.post))
    throw notFound(
      msg("{kind, select, post {That post doesn't exist.} other {That battle doesn't exist.}}", {
        kind: ref.kind,
      }),
    );
}
