// A tournament's terms, between a request and their columns.

import {
  matchTermsSchema,
  type NewTournament,
  newTournamentSchema,
} from "../../../contract/api/tournaments.ts";
import { NO_STAKES, stakesOf } from "../../../contract/stakes.ts";
import { DEFAULT_CLIP_SECONDS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import { loadPeople } from "../accounts/index.ts";
import { copyLimits } from "../arenas/index.ts";
import { assertTermsFit, findJudges } from "../battles/index.ts";
import { claimMedia, setGrant } from "../media/index.ts";
import { settleStages } from "./rules/stage-terms.ts";
import { settleSchedules } from "./scheduling.ts";
import { isQualifier, type TournamentState } from "./state.ts";

/** The terms that have a column each, from a request or from a row. */
const plainTerms = (terms: Omit<NewTournament, "stages">) => ({
  arena: terms.arena,
  size: terms.size,
  admission: terms.admission ?? "link",
  freshClips: terms.freshClips ?? false,
  clipSeconds: terms.clipSeconds ?? DEFAULT_CLIP_SECONDS,
  reviewSeconds: terms.reviewSeconds ?? 0,
  entryFee: terms.entryFee ?? 0,
  prize: terms.prize ?? 0,
  runnerUpPrize: terms.runnerUpPrize ?? 0,
});

/** Parsing by it drops the rest of a request. */
const keptMatchTerms = matchTermsSchema
  .omit({ judges: true })
  .extend({ stageVoters: newTournamentSchema.shape.stageVoters });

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

/** The columns of the terms that entrants join on. A time that it had `before` may stay although it has passed. */
export async function settleTerms(tx: Db, hostId: number, request: NewTournament, before?: TournamentState) {
  const keptTimes = before?.stages.flatMap(({ terms }) => terms.schedule ?? []) ?? [];
  const { judges = [], arena } = request;
  const columns = plainTerms(request);
  const stakes = stakesOf({ ...NO_STAKES, ...columns });
  const matchTerms = keptMatchTerms.parse(request);
  assertTermsFit({ ...matchTerms, ...stakes, arena, judges });
  assertTermsFit({ ...stakes, arena, voters: matchTerms.stageVoters });
  return {
    ...columns,
    limits: await copyLimits(tx, arena, before),
    matchTerms: JSON.stringify(matchTerms),
    judgeIds: await findJudges(tx, judges, hostId),
    ...(await settleStagesOf(tx, hostId, request, keptTimes)),
  };
}

async function usernamesOf(db: Db, ids: number[]): Promise<string[]> {
  const people = await loadPeople(db, ids);
  return ids.map((id) => people.get(id).username);
}

/** The request that would make it as it is. */
export async function requestOf(db: Db, tournament: TournamentState): Promise<NewTournament> {
  const qualifierJudges = await usernamesOf(db, tournament.qualifierJudgeIds);
  return {
    title: tournament.title,
    ...plainTerms(tournament),
    ...tournament.matchTerms,
    judges: await usernamesOf(db, tournament.judgeIds),
    stages: tournament.stages.map((stage) => ({
      ...stage.terms,
      ...(isQualifier(stage) && { judges: qualifierJudges }),
    })),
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
