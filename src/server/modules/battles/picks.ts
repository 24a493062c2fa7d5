import { isDeepStrictEqual } from "node:util";
import type { JudgesPick } from "../../../contract/api/battles.ts";
import { leader } from "../../../contract/battles.ts";
import { weightedTotal } from "../../../contract/criteria.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { judgementOf } from "./judges.ts";
import { changeBattle, type LockedBattle } from "./life-cycle.ts";
import { managerOf } from "./managers.ts";
import { assertHasNotRuled } from "./review/referees.ts";
import { isVotingOpen } from "./rules/reveal.ts";
import { seatById } from "./seats.ts";

const notAJudge = () => forbidden("not_judge", msg("You aren't a judge of this battle."));

export async function loadPick(db: Db, battleId: number, userId: number) {
  const own = db
    .selectFrom("judges")
    .selectAll()
    .where((eb) => eb.and({ battleId, userId }));
  return judgementOf(await own.executeTakeFirstOrThrow(notAJudge));
}

/** The side with the higher total, or the judge's own word where there are no criteria or the totals are level. */
function pickedEntryId(battle: LockedBattle, { entryId, scores }: JudgesPick): number {
  const { criteria, seats } = battle;
  const cards = [scores?.left ?? [], scores?.right ?? []];
  if (cards.some(({ length }) => length !== criteria.length)) {
    const message = msg(
      "{count, plural, =0 {This battle has no criteria to score.} one {Give each side # score.} other {Give each side # scores, one for each criterion.}}",
      { count: criteria.length },
    );
    throw badInput("wrong_scores", message).about("scores");
  }
  const [left = 0, right = 0] = cards.map((card) => weightedTotal(criteria, card));
  const ahead = seats.find(({ side }) => side === leader({ left, right }))?.id;
  if (ahead && entryId && entryId !== ahead)
    throw badInput("pick_against_scores", msg("Your scores put the other side ahead.")).about("entryId");
  const picked = ahead ?? entryId;
  if (!picked) throw badInput("bad_input", msg("Pick one of the two.")).about("entryId");
  return picked;
}

/** A judge picks once for the whole battle. Sending the same again is no fault. */
export function pickWinner(platform: Platform, battleId: number, userId: number, pick: JudgesPick) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const judge = battle.judges.find((candidate) => candidate.userId === userId);
    if (!judge) throw notAJudge();
    const entryId = pickedEntryId(battle, pick);
    const judgement = {
      entryId,
      scores: battle.criteria.length > 0 ? (pick.scores ?? null) : null,
      verdict: pick.verdict ?? "",
    };
    if (isDeepStrictEqual({ ...judge, ...judgement }, { ...judge })) return;
    if (judge.entryId) throw conflict("already_voted", msg("You have already picked, and a pick is final."));
    if (!isVotingOpen(battle, await readClock(tx)))
      throw conflict("voting_closed", msg("Voting isn't open in this battle."));
    await assertHasNotRuled(tx, battleId, userId);
    seatById(battle, entryId);
    await tx.updateTable("judges").set(judgement).where("id", "=", judge.id).execute();
    await managerOf(battle)?.recordJudge(tx, battle, userId);
  });
}
