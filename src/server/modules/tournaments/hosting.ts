import type { NewTournament } from "../../../contract/api/tournaments.ts";
import { DEFAULT_CLIP_SECONDS, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { DAY_MS } from "../../../contract/units.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, readClock, transact } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertTermsFit, findJudges } from "../battles/index.ts";
import { assertFeeAllowed } from "../stakes/index.ts";
import { assertNotEnded, assertOrganiser, mayCancel } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { abandon } from "./matches.ts";
import { notifyAudience } from "./news.ts";
import { settleStages } from "./rules/stage-terms.ts";
import { settleSchedules } from "./scheduling.ts";
import { escrowPrizes } from "./stakes.ts";
import { needsClip } from "./state.ts";

async function assertMayHostMore(db: Db, hostId: number): Promise<void> {
  const unfinished = await db
    .selectFrom("tournaments")
    .select("id")
    .where("hostId", "=", hostId)
    .where("endedAt", "is", null)
    .execute();
  if (unfinished.length < TOURNAMENT_LIMITS.unfinishedPerHost) return;
  throw conflict(
    "too_many_tournaments",
    msg(
      "You already host {count, plural, one {# tournament} other {# tournaments}}. Finish or cancel one first.",
      { count: unfinished.length },
    ),
  );
}

async function settleStagesOf(tx: Db, hostId: number, request: NewTournament) {
  const {
    stages = [{ format: "knockout" }],
    schedule,
    size,
    judges = [],
    entryFee,
    prize,
    runnerUpPrize,
  } = request;
  const [first, last] = [stages[0], stages.at(-1)];
  if (last?.format === "qualifier" && (entryFee || prize || runnerUpPrize))
    throw badInput(
      "bad_stages",
      msg("Credits need a stage of matches after the qualifier, so that its result can be disputed."),
    ).about("stages");
  const isJudged = first?.format === "qualifier" && first.rankedBy !== "crowd";
  const qualifierJudgeIds = isJudged
    ? await (first.judges?.length
        ? findJudges(tx, first.judges, hostId, "stages.0.judges")
        : findJudges(tx, judges, hostId))
    : [];
  const scheduled = stages.map((stage) => ({
    ...(stage === last && { schedule }),
    ...(stage.format !== "qualifier" && { onStage: request.onStage }),
    ...stage,
  }));
  const settled = settleSchedules(
    settleStages(scheduled, size, qualifierJudgeIds.length),
    size,
    [],
    await readClock(tx),
  );
  return { stages: JSON.stringify(settled), qualifierJudgeIds };
}

export function createTournament(platform: Platform, db: Db, hostId: number, request: NewTournament) {
  const { title, description, arena, size, admission, freshClips, clipSeconds, reviewSeconds, ...rest } =
    request;
  const { schedule, stages, onStage, entryFee, prize, runnerUpPrize, judges = [], ...matchTerms } = rest;
  assertTermsFit({ ...matchTerms, arena, judges, entryFee, prize, runnerUpPrize });
  if (matchTerms.stageVoters)
    assertTermsFit({ arena, voters: matchTerms.stageVoters, entryFee, prize, runnerUpPrize });
  return transact(db, async (tx) => {
    await assertMayHostMore(tx, hostId);
    await assertFeeAllowed(platform, tx, hostId, entryFee ?? 0);
    const tournament = await tx
      .insertInto("tournaments")
      .values({
        hostId,
        title,
        description: description ?? "",
        arena,
        size,
        admission: admission ?? "link",
        matchTerms: JSON.stringify(matchTerms),
        judgeIds: await findJudges(tx, judges, hostId),
        reviewSeconds: reviewSeconds ?? 0,
        freshClips: freshClips ?? false,
        clipSeconds: clipSeconds ?? DEFAULT_CLIP_SECONDS,
        ...(await settleStagesOf(tx, hostId, request)),
        entryFee: entryFee ?? 0,
        prize: prize ?? 0,
        runnerUpPrize: runnerUpPrize ?? 0,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await escrowPrizes(platform, tx, tournament);
    await changeTournament(platform, tx, tournament.id, (_tx, created) =>
      notifyAudience(platform, tx, created, { event: "judge_named", actorId: hostId }),
    );
    return tournament.id;
  });
}

export function remindEntrants(platform: Platform, id: number, hostId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    assertOrganiser(tournament, hostId);
    const day = Math.floor((await readClock(tx)).getTime() / DAY_MS);
    const named = tournament.members
      .filter((member) => needsClip(tournament, member))
      .map(({ userId }) => userId);
    await notifyAudience(platform, tx, tournament, { event: "clip_asked", source: `day:${day}` }, { named });
  });
}

export function cancelTournament(platform: Platform, id: number, viewer: Viewer): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    assertNotEnded(tournament);
    if (!mayCancel(tournament, viewer)) {
      throw forbidden(
        "too_late_to_cancel",
        msg(
          "The host can cancel until the first match begins, or its qualifier closes. After that, only a moderator who isn't in it can.",
        ),
      );
    }
    await abandon(platform, tx, tournament, viewer.id);
    if (viewer.id === tournament.hostId) return;
    await recordStaffAction(tx, {
      actorId: viewer.id,
      action: "tournament_cancelled",
      subject: `tournament:${id}`,
    });
  });
}
