import { type Insertable, sql } from "kysely";
import type { ClipPromo, Promo } from "../../../contract/api/site-promos.ts";
import { SITE_LIMITS } from "../../../contract/site.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { acquireLock, type Db, Lookup } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattle, viewBattles } from "../battles/index.ts";
import { claimMedia, dropGrant, loadMedia, setGrant, uploadsOf } from "../media/index.ts";
import { changeSite } from "./changing.ts";

const nameInLog = ({ title, battleId }: { title?: string | null; battleId?: number | null }) =>
  battleId ? ({ code: "battle", id: battleId } as const) : (title ?? "");

const promoUse = (id: number) => `promo:${id}`;
const inOrder = (db: Db) => db.selectFrom("promos").selectAll().orderBy("position").execute();

/** As a guest sees them, so that one answer serves everyone and no sealed clip gets in. */
export async function listPromos(db: Db): Promise<Promo[]> {
  const rows = await inOrder(db);
  const battleIds = rows.flatMap(({ battleId }) => battleId ?? []);
  const mediaIds = rows.flatMap(({ mediaId }) => mediaId ?? []);
  const battles = new Lookup(await viewBattles(db, battleIds, null));
  const clips = await loadMedia(db, mediaIds);
  return rows.map(({ id, title, link, battleId, mediaId }) => {
    const [battle, clip] = [battles.find(battleId), clips.find(mediaId)];
    return {
      id,
      title: title ?? battle?.title ?? "",
      link: link ?? `/battle/${battleId}`,
      battle,
      clip,
      isShown: battle ? battle.status !== "cancelled" : clip?.status === "ready",
    };
  });
}

/** Changes take their turn, so that the limit and the order hold. */
async function lockPromos(tx: Db) {
  await acquireLock(tx, "promos");
  return inOrder(tx);
}

async function append(tx: Db, actorId: number, promo: Omit<Insertable<Tables["promos"]>, "position">) {
  const promos = await lockPromos(tx);
  if (promo.battleId && promos.some(({ battleId }) => battleId === promo.battleId)) {
    throw conflict("already_promoted", msg("That battle is already a promo."));
  }
  if (promos.length >= SITE_LIMITS.promos) {
    throw conflict(
      "too_many_promos",
      msg("Home has room for {promos, plural, one {# promo} other {# promos}}. Remove one first.", {
        promos: SITE_LIMITS.promos,
      }),
    );
  }
  const { id } = await tx
    .insertInto("promos")
    .values({ ...promo, position: (promos.at(-1)?.position ?? 0) + 1 })
    .returning("id")
    .executeTakeFirstOrThrow();
  const detail = nameInLog(promo);
  await recordStaffAction(tx, { actorId, action: "promo_added", subject: `promo:${id}`, detail });
  return { id };
}

export function promoteBattle(platform: Platform, actorId: number, battleId: number) {
  return changeSite(platform, async (tx) => {
    const { status } = await viewBattle(tx, battleId, null);
    if (status === "cancelled") throw conflict("battle_cancelled", msg("That battle was cancelled."));
    return append(tx, actorId, { battleId });
  });
}

/** A link into this site is kept as a path, so that it opens in place and survives a change of address. */
function shorten(link: string, publicUrl: string): string {
  const { origin, pathname, search, hash } = new URL(link);
  const isOwn = origin === new URL(publicUrl).origin && !pathname.startsWith("//");
  return isOwn ? pathname + search + hash : link;
}

/** Makes the clip public, whoever owns it. */
export async function addClipPromo(tx: Db, actorId: number, clip: ClipPromo) {
  const promo = await append(tx, actorId, clip);
  await setGrant(tx, promoUse(promo.id), { mediaIds: [clip.mediaId], audience: "everyone" });
  return promo;
}

export function promoteClip(platform: Platform, actorId: number, { mediaId, title, link }: ClipPromo) {
  return changeSite(platform, async (tx) => {
    const { status } = await claimMedia(tx, actorId, mediaId, ["video"]);
    if (status !== "ready") {
      throw conflict("media_processing", msg("Wait until the clip is ready, then add it.")).about("mediaId");
    }
    return addClipPromo(tx, actorId, { mediaId, title, link: shorten(link, platform.publicUrl) });
  });
}

export function movePromo(platform: Platform, actorId: number, id: number, position: number) {
  return changeSite(platform, async (tx) => {
    const ids = (await lockPromos(tx)).map((promo) => promo.id);
    if (!ids.includes(id)) throw notFound(msg("That promo doesn't exist."));
    const order = ids.filter((other) => other !== id).toSpliced(position - 1, 0, id);
    await tx
      .updateTable("promos")
      .set({ position: sql`array_position(${order}::integer[], id)` })
      .execute();
    const detail = { code: "moved", place: order.indexOf(id) + 1 } as const;
    await recordStaffAction(tx, { actorId, action: "promo_moved", subject: `promo:${id}`, detail });
  });
}

export function removePromo(platform: Platform, actorId: number, id: number) {
  return changeSite(platform, async (tx) => {
    const promo = (await lockPromos(tx)).find((candidate) => candidate.id === id);
    if (!promo) throw notFound(msg("That promo doesn't exist."));
    await tx.deleteFrom("promos").where("id", "=", id).execute();
    await dropGrant(tx, promoUse(id));
    const detail = nameInLog(promo);
    await recordStaffAction(tx, { actorId, action: "promo_removed", subject: `promo:${id}`, detail });
  });
}

export async function erasePromosOf(tx: Db, userId: number): Promise<void> {
  const removed = await tx
    .deleteFrom("promos")
    .where("mediaId", "in", uploadsOf(tx, userId))
    .returning("id")
    .execute();
  for (const { id } of removed) await dropGrant(tx, promoUse(id));
}
