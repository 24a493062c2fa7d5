// A tournament's terms, between a request and their columns.
import type { NewTournament } from "../../../contract/api/tournaments.ts";
import { DEFAULT_CLIP_SECONDS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import { assertTermsFit, findJudges } from "../battles/index.ts";
import { claimMedia, setGrant } from "../media/index.ts";
import { settleStages } from "./rules/stage-terms.ts";
import { settleSchedules } from "./scheduling.ts";

async function settleStagesOf(tx: Db, hostId: number, request: NewTournament, keptTimes: (string | null)[]) {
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
    keptTimes,
    await readClock(tx),
  );
  return { stages: JSON.stringify(settled), qualifierJudgeIds };
}

/** The columns of the terms that entrants join on. A time in `keptTimes` may stay although it has passed. */
export async function settleTerms(
  tx: Db,
  hostId: number,
  request: NewTournament,
  keptTimes: (string | null)[] = [],
) {
  const {
    arena,
    size,
    admission,
    freshClips,
    clipSeconds,
    reviewSeconds,
    entryFee,
    prize,
    runnerUpPrize,
    ...rest
  } = request;
  const {
    title,
    description,
    rules,
    otherPrizes,
    posterMediaId,
    schedule,
    stages,
    onStage,
    judges = [],
    ...matchTerms
  } = rest;
  const stakes = { entryFee: entryFee ?? 0, prize: prize ?? 0, runnerUpPrize: runnerUpPrize ?? 0 };
  assertTermsFit({ ...matchTerms, ...stakes, arena, judges });
  assertTermsFit({ ...stakes, arena, voters: matchTerms.stageVoters });
  return {
    ...stakes,
    arena,
    size,
    admission: admission ?? "link",
    matchTerms: JSON.stringify(matchTerms),
    judgeIds: await findJudges(tx, judges, hostId),
    reviewSeconds: reviewSeconds ?? 0,
    freshClips: freshClips ?? false,
    clipSeconds: clipSeconds ?? DEFAULT_CLIP_SECONDS,
    ...(await settleStagesOf(tx, hostId, request, keptTimes)),
  };
}

export async function setPoster(
  tx: Db,
  id: number,
  ownerId: number,
  posterMediaId: number | null,
): Promise<void> {
  if (posterMediaId) await claimMedia(tx, ownerId, posterMediaId, ["image"]);
  await tx.updateTable("tournaments").set({ posterMediaId }).where("id", "=", id).execute();
  await setGrant(tx, `poster:${id}`, {
    mediaIds: posterMediaId ? [posterMediaId] : [],
    audience: "everyone",
  });
}
