// A battle's title and description, which a moderator can remove without touching the contest.

import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { signalNotified } from "../notifications/index.ts";
import { changeBattle } from "./life-cycle.ts";
import { findInvolvedStaff } from "./review/referees.ts";
import type { BattleRow } from "./tables.ts";

export type Words = Pick<BattleRow, "title" | "titlePhrase" | "description">;

/** Earlier releases kept no phrase. */
type Before = Omit<Words, "titlePhrase"> & Partial<Words>;

const REMOVED: Words = { title: "", titlePhrase: { code: "title_removed" }, description: "" };

const areRemoved = ({ titlePhrase, description }: Words) =>
  titlePhrase?.code === "title_removed" && description === "";

/** Anything with a host, a title and a description. */
interface Contest {
  find(db: Db, id: number): Promise<(Words & { hostId: number | null }) | undefined>;
  reword(tx: Db, id: number, words: Words): Promise<void>;
  pathOf(id: number): string;
  findInvolved(db: Db, id: number): Promise<number[]>;
}

export const reportableWords = ({
  find,
  reword,
  pathOf,
  findInvolved,
}: Contest): Reportable<Before | undefined> => ({
  findInvolved,
  isVisible: async (db, id) => Boolean(await find(db, id)),
  async describe(db, id) {
    const contest = await find(db, id);
    if (!contest?.hostId || areRemoved(contest)) return undefined;
    const text = joinLines(contest.title, contest.description);
    return { authorId: contest.hostId, text, mediaIds: [], path: pathOf(id) };
  },
  async remove(tx, id) {
    const before = await find(tx, id);
    await reword(tx, id, REMOVED);
    return (
      before && { title: before.title, titlePhrase: before.titlePhrase, description: before.description }
    );
  },
  /** Whatever the host has written since then stays. */
  async restore(tx, id, before) {
    const current = await find(tx, id);
    if (before && current && areRemoved(current)) await reword(tx, id, { titlePhrase: null, ...before });
  },
});

export function rewordBattle(platform: Platform, db: Db, id: number, words: Words): Promise<void> {
  return changeBattle(platform, db, id, async (tx) => {
    await tx.updateTable("battles").set(words).where("id", "=", id).execute();
    await signalNotified(platform, tx, `battle:${id}`);
  });
}

/** A managed battle has its manager's words, and is reported there. */
export const reportableBattle = (platform: Platform) =>
  reportableWords({
    find: (db, id) =>
      db
        .selectFrom("battles")
        .select(["hostId", "title", "titlePhrase", "description"])
        .where("id", "=", id)
        .where("manager", "is", null)
        .executeTakeFirst(),
    reword: (tx, id, words) => rewordBattle(platform, tx, id, words),
    pathOf: (id) => `/battle/${id}`,
    findInvolved: findInvolvedStaff,
  });
