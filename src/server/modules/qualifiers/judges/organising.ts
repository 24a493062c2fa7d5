// What an organiser sees of the judges and can ask of them. No score comes through here.
import type { Qualifier } from "../../../../contract/api/qualifiers-views.ts";
import { DAY_MS } from "../../../../contract/units.ts";
import { msg } from "../../../../contract/words.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import { type Db, readClock } from "../../../platform/database/index.ts";
import { conflict, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadPeople } from "../../accounts/index.ts";
import { notify } from "../../notifications/index.ts";
import { loadAsOrganiserOrReferee, partiesTo, type TournamentState } from "../../tournaments/index.ts";
import { qualifierOf } from "../field.ts";
import { whileJudging } from "../judging-window.ts";
import { dealEntries } from "./dealing.ts";
import { activeJudgeIds, isDue, loadShares } from "./panel.ts";

/** Otherwise the others have every entry already. */
const isSplit = (tournament: TournamentState) =>
  (qualifierOf(tournament).judgesPerEntry ?? Number.POSITIVE_INFINITY) < tournament.qualifierJudgeIds.length;

export async function viewJudges(
  db: Db,
  tournament: TournamentState,
): Promise<NonNullable<Qualifier["progress"]>["judges"]> {
  const people = await loadPeople(db, tournament.qualifierJudgeIds);
  const active = await activeJudgeIds(db, tournament);
  return (await loadShares(db, tournament)).map(({ judgeId, done, total, kept }) => ({
    user: people.get(judgeId),
    done,
    total,
    isAway: !active.includes(judgeId),
    mayHandOver: kept > 0 && isSplit(tournament),
  }));
}

async function organise(
  platform: Platform,
  id: number,
  viewer: Viewer,
  act: (tx: Db, tournament: TournamentState) => Promise<void>,
) {
  const tournament = await loadAsOrganiserOrReferee(platform, id, viewer);
  await whileJudging(platform, id, async (tx) => {
    await dealEntries(platform, tx, id);
    await act(tx, tournament);
  });
}

export function remindJudges(platform: Platform, id: number, viewer: Viewer): Promise<void> {
  return organise(platform, id, viewer, async (tx, tournament) => {
    const day = Math.floor((await readClock(tx)).getTime() / DAY_MS);
    const behind = (await loadShares(tx, tournament)).filter(({ done, total }) => done < total);
    await notify(platform, tx, {
      event: "scores_asked",
      to: behind.map(({ judgeId }) => judgeId).filter((judgeId) => judgeId !== viewer.id),
      subject: `tournament:${id}`,
      source: `day:${day}`,
    });
  });
}

/** The judge keeps them too, and whatever they still score counts. */
export function handOver(platform: Platform, id: number, judgeId: number, viewer: Viewer): Promise<void> {
  return organise(platform, id, viewer, async (tx, tournament) => {
    if (!tournament.qualifierJudgeIds.includes(judgeId))
      throw notFound(msg("That person isn't one of its judges."));
    if (!isSplit(tournament)) throw conflict("not_split", msg("Every judge has every entry already."));
    const { numUpdatedRows } = await tx
      .updateTable("qualifierCards")
      .set({ isHandedOver: true })
      .where((eb) => eb.and({ tournamentId: id, judgeId, isHandedOver: false }))
      .where(isDue)
      .executeTakeFirst();
    await dealEntries(platform, tx, id);
    if (numUpdatedRows > 0 && !partiesTo(tournament).includes(viewer.id))
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "entries_handed_over",
        subject: `tournament:${id}`,
      });
  });
}
