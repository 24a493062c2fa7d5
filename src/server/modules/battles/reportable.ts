import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Reportable } from "../../platform/reportable.ts";
import { changeBattle } from "./life-cycle.ts";
import { rulesOf } from "./managers.ts";
import { battlePath } from "./news.ts";
import { assertMayRule, findInvolvedStaff } from "./review/referees.ts";
import { decide } from "./review/rulings.ts";
import { seatById } from "./seats.ts";

const selectEntry = (db: Db, id: number) =>
  db
    .selectFrom("entries")
    .innerJoin("battles", "battles.id", "entries.battleId")
    .select(["userId", "battleId", "removed", "title", "titlePhrase", "liveAt"])
    .where("entries.id", "=", id);

async function setRemoved(tx: Db, id: number, removed: boolean): Promise<void> {
  await tx.updateTable("entries").set({ removed }).where("id", "=", id).execute();
}

/** Until its battle has ended, removing an entry disqualifies it. Restoring it brings back only its clips. */
export const reportableEntry = (platform: Platform): Reportable => ({
  isVisible: async (db, id) => Boolean((await selectEntry(db, id).executeTakeFirst())?.liveAt),
  async describe(db, id) {
    const entry = await selectEntry(db, id).executeTakeFirst();
    if (!entry || entry.removed) return undefined;
    const clips = await db
      .selectFrom("entryClips")
      .select("mediaId")
      .where("entryId", "=", id)
      .orderBy("round")
      .execute();
    return {
      authorId: entry.userId,
      text: "",
      mediaIds: [...new Set(clips.map(({ mediaId }) => mediaId))],
      context: { code: "in_battle", title: entry.title, titlePhrase: entry.titlePhrase },
      path: battlePath(entry.battleId),
    };
  },
  async findInvolved(db, id) {
    return findInvolvedStaff(db, (await selectEntry(db, id).executeTakeFirstOrThrow()).battleId);
  },
  async remove(tx, entryId, { moderator, reason }) {
    const { battleId } = await selectEntry(tx, entryId).executeTakeFirstOrThrow();
    await changeBattle(platform, tx, battleId, async (_tx, battle) => {
      // Even after this battle has ended, its winner may play the same clip in the next.
      if (rulesOf(battle).carriesForward) await assertMayRule(tx, battleId, moderator);
      await setRemoved(tx, entryId, true);
      if (battle.endedAt || seatById(battle, entryId).forfeited) return;
      await decide(platform, tx, battleId, moderator, { action: "disqualify", entryId, reason });
    });
  },
  async restore(tx, id) {
    const entry = await selectEntry(tx, id).executeTakeFirst();
    if (entry) await changeBattle(platform, tx, entry.battleId, () => setRemoved(tx, id, false));
  },
});

const findVerdict = (db: Db, id: number) =>
  db
    .selectFrom("judges")
    .innerJoin("battles", "battles.id", "judges.battleId")
    .select(["userId", "battleId", "verdict", "status", "title", "titlePhrase"])
    .where("judges.id", "=", id)
    .where("verdict", "<>", "")
    .where("verdictRemoved", "=", false)
    .executeTakeFirst();

/** Removing the words leaves the pick. */
export function reportableVerdict({ push }: Platform): Reportable {
  async function setRemoved(tx: Db, id: number, verdictRemoved: boolean): Promise<void> {
    const changed = await tx
      .updateTable("judges")
      .set({ verdictRemoved })
      .where("id", "=", id)
      .returning("battleId")
      .execute();
    for (const { battleId } of changed) push.signal(tx, `battle:${battleId}`);
  }
  return {
    isVisible: async (db, id) => ((await findVerdict(db, id))?.status ?? "live") !== "live",
    async describe(db, id) {
      const found = await findVerdict(db, id);
      if (!found) return undefined;
      const { userId, battleId, verdict, title, titlePhrase } = found;
      return {
        authorId: userId,
        text: verdict,
        mediaIds: [],
        context: { code: "in_battle", title, titlePhrase },
        path: battlePath(battleId),
      };
    },
    findInvolved: async (db, id) => findInvolvedStaff(db, (await findVerdict(db, id))?.battleId ?? 0),
    remove: (tx, id) => setRemoved(tx, id, true),
    restore: (tx, id) => setRemoved(tx, id, false),
  };
}
