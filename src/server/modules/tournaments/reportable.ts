import { anyOf, type Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { reportableWords } from "../battles/index.ts";
import { partiesTo } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { rewordTournament } from "./rewording.ts";
import { loadTournament } from "./state.ts";

const find = (db: Db, id: number) =>
  db.selectFrom("tournaments").selectAll().where("id", "=", id).executeTakeFirst();

/** All that its organisers wrote besides its title and description. */
async function loadMore(db: Db, id: number) {
  const { rules = "", otherPrizes = [] } = (await find(db, id)) ?? {};
  const reasons = await db
    .selectFrom("tournamentActs")
    .select(["id", "reason"])
    .where((eb) => eb.and({ tournamentId: id, isReasonRemoved: false }))
    .execute();
  return { rules, otherPrizes, reasons };
}

async function markReasons(tx: Db, actIds: number[], isReasonRemoved: boolean): Promise<void> {
  await tx.updateTable("tournamentActs").set({ isReasonRemoved }).where("id", "=", anyOf(actIds)).execute();
}

export function reportableTournament(platform: Platform) {
  const words = reportableWords({
    find,
    reword: (db, id, changed) =>
      changeTournament(platform, db, id, (tx, tournament) =>
        rewordTournament(platform, tx, tournament, changed),
      ),
    findInvolved: async (db, id) => partiesTo(await loadTournament(db, id)),
    pathOf: (id) => `/tournaments/${id}`,
  });
  /** Earlier releases kept only the title and description. */
  type Undo =
    | (Parameters<typeof words.restore>[2] & {
        more?: { rules: string; otherPrizes: string[]; actIds: number[] };
      })
    | undefined;

  return {
    ...words,
    async describe(db, id) {
      const [tournament, { rules, otherPrizes, reasons }] = [await find(db, id), await loadMore(db, id)];
      const text = joinLines(
        (await words.describe(db, id))?.text ?? null,
        rules,
        ...otherPrizes,
        ...reasons.map(({ reason }) => reason),
      );
      if (!tournament || !text) return undefined;
      const { hostId, posterMediaId } = tournament;
      return {
        authorId: hostId,
        text,
        mediaIds: posterMediaId ? [posterMediaId] : [],
        path: `/tournaments/${id}`,
      };
    },
    async remove(tx, id, removal) {
      const before = await words.remove(tx, id, removal);
      const { reasons, ...more } = await loadMore(tx, id);
      const actIds = reasons.map((act) => act.id);
      await tx.updateTable("tournaments").set({ rules: "", otherPrizes: [] }).where("id", "=", id).execute();
      await markReasons(tx, actIds, true);
      return before && { ...before, more: { ...more, actIds } };
    },
    async restore(tx, id, undo) {
      const { more, ...before } = undo ?? {};
      await words.restore(tx, id, "title" in before ? before : undefined);
      if (!more) return;
      await markReasons(tx, more.actIds, false);
      // Whatever has been written since then stays.
      const { rules, otherPrizes } = await loadMore(tx, id);
      const terms = {
        rules: rules || more.rules,
        otherPrizes: otherPrizes.length > 0 ? otherPrizes : more.otherPrizes,
      };
      await tx.updateTable("tournaments").set(terms).where("id", "=", id).execute();
    },
  } satisfies Reportable<Undo>;
}
