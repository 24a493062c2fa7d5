// Changes a tournament's terms. Those that entrants joined on are frozen; the rest can change, in the open.

import { isDeepStrictEqual } from "node:util";
import type { NewTournament } from "../../../../contract/api/tournaments.ts";
import type { TournamentChanges } from "../../../../contract/api/tournaments-control.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { conflict, forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { titleOf } from "../../../platform/titles.ts";
import { assertBeatUsable, settleVoting } from "../../battles/index.ts";
import { assertFeeAllowed } from "../../stakes/index.ts";
import { areTermsFrozen, assertNotEnded } from "../guards.ts";
import { logAct } from "../log.ts";
import { notifyAudience } from "../news.ts";
import { changeAsOrganiser } from "../organising.ts";
import { rewordTournament } from "../rewording.ts";
import { settleStages } from "../rules/stage-terms.ts";
import { setSchedule } from "../scheduling.ts";
import { escrowPrizes, returnPrizes } from "../stakes.ts";
import { isPlaying, isQualifier, loadTournament, type TournamentState } from "../state.ts";
import { requestOf, setPoster, settleTerms } from "../terms.ts";
import { changeJudges, setPanels } from "./judges.ts";

const STAKES = ["entryFee", "prize", "runnerUpPrize"] as const;

interface Edit {
  platform: Platform;
  tx: Db;
  tournament: TournamentState;
  actorId: number;
}

/** The names of those that differ. A form may send back what it was shown. */
function changedNames(current: object, changes: object): string[] {
  const values = new Map<string, unknown>(Object.entries(current));
  return Object.entries(changes)
    .filter(([name, value]) => value !== undefined && !isDeepStrictEqual(value ?? 0, values.get(name)))
    .map(([name]) => name);
}

const frozen = (name: string) =>
  conflict(
    "terms_frozen",
    msg("Someone has joined on these terms, so `{name}` can't change.", { name }),
  ).about(name);

async function changeJoiningTerms(
  { platform, tx, tournament, actorId }: Edit,
  changes: Partial<NewTournament>,
): Promise<void> {
  const { id, hostId, stages, members } = tournament;
  const current = await requestOf(tx, tournament);
  const shown = {
    ...current,
    ...settleVoting(current, tournament.limits),
    trackId: current.trackId ?? 0,
    oneTake: current.oneTake ?? false,
    onStage: stages.every((stage) => isQualifier(stage) || stage.terms.onStage === true),
  };
  const names = changedNames({ stageVoters: shown.voters, ...shown }, changes);
  const [first] = names;
  if (!first) return;
  if (areTermsFrozen(tournament)) throw frozen(first);
  if (actorId !== hostId && STAKES.some((name) => names.includes(name)))
    throw forbidden("not_host", msg("Only the host changes what is at stake."));
  if (
    members.some(isPlaying) &&
    names.some((name) => ["entryFee", "arena", "stages", "trackId", "oneTake"].includes(name))
  )
    throw conflict(
      "host_is_seated",
      msg(
        "Give up the host's own place before changing the fee, the arena, the stages or how clips are made.",
      ),
    );
  if (names.includes("trackId")) await assertBeatUsable(tx, changes.trackId);

  const kept = current.stages?.map((stage) =>
    names.includes("onStage")
      ? { ...stage, onStage: stage.format !== "qualifier" && changes.onStage }
      : stage,
  );
  const { judgeIds, qualifierJudgeIds, ...terms } = await settleTerms(
    tx,
    hostId,
    { ...current, stages: kept, ...changes },
    tournament,
  );
  await assertFeeAllowed(platform, tx, hostId, terms.entryFee);
  await tx.updateTable("tournaments").set(terms).where("id", "=", id).execute();
  await setPanels(platform, tx, await loadTournament(tx, id), actorId, { judgeIds, qualifierJudgeIds });
  if (!names.includes("prize") && !names.includes("runnerUpPrize")) return;
  await returnPrizes(platform, tx, tournament);
  await escrowPrizes(platform, tx, await loadTournament(tx, id));
}

async function changePlaces(
  { tx, tournament }: Edit,
  changes: Pick<TournamentChanges, "size" | "admission">,
): Promise<string[]> {
  const names = changedNames(tournament, changes);
  const { id, status, members, stages, qualifierJudgeIds } = tournament;
  if (names.length === 0) return [];
  if (status !== "open") throw frozen(names[0] ?? "");
  const entered = members.filter(isPlaying).length;
  if (changes.size && changes.size < entered)
    throw conflict("too_few_places", msg("{entered} have entered already.", { entered })).about("size");
  if (changes.size)
    settleStages(
      stages.map(({ terms }) => terms),
      changes.size,
      qualifierJudgeIds.length,
    );
  await tx.updateTable("tournaments").set(changes).where("id", "=", id).execute();
  return names;
}

async function changeWords(
  { platform, tx, tournament, actorId }: Edit,
  changes: Pick<TournamentChanges, "title" | "description" | "rules" | "otherPrizes" | "posterMediaId">,
) {
  const { id, titlePhrase } = tournament;
  const { title, description = tournament.description, rules, otherPrizes, posterMediaId } = changes;
  const names = changedNames(
    { ...tournament, title: titleOf(tournament), posterMediaId: tournament.posterMediaId ?? 0 },
    changes,
  );
  if (names.includes("title") || names.includes("description")) {
    const titled =
      title && names.includes("title")
        ? { title, titlePhrase: null }
        : { title: tournament.title, titlePhrase };
    await rewordTournament(platform, tx, tournament, { ...titled, description });
  }
  if (names.includes("rules") || names.includes("otherPrizes")) {
    assertNotEnded(tournament);
    await tx.updateTable("tournaments").set({ rules, otherPrizes }).where("id", "=", id).execute();
  }
  if (names.includes("posterMediaId")) await setPoster(tx, id, actorId, posterMediaId ?? null);
  return names;
}

export function editTournament(
  platform: Platform,
  id: number,
  actorId: number,
  changes: TournamentChanges,
): Promise<void> {
  const {
    title,
    description,
    rules,
    otherPrizes,
    posterMediaId,
    size,
    admission,
    judges,
    qualifierJudges,
    schedule,
    ...joining
  } = changes;
  return changeAsOrganiser(platform, platform.db, id, actorId, async (tx, before) => {
    const edit = async () => ({ platform, tx, actorId, tournament: await loadTournament(tx, id) });
    // New stages and criteria are checked against the size and judges that come with them.
    const together = areTermsFrozen(before) ? {} : { ...(size && { size }), ...(judges && { judges }) };
    if (Object.keys(joining).length > 0) await changeJoiningTerms(await edit(), { ...joining, ...together });
    const terms = [
      ...(await changePlaces(await edit(), { size, admission })),
      ...(await changeWords(await edit(), { title, description, rules, otherPrizes, posterMediaId })),
    ];
    await changeJudges(platform, tx, await loadTournament(tx, id), actorId, { judges, qualifierJudges });
    if (schedule) await setSchedule(platform, tx, id, actorId, { schedule });

    if (terms.length === 0 || !areTermsFrozen(before)) return;
    await logAct(platform, tx, id, { actorId, act: { kind: "terms_changed", terms } });
    if (terms.some((name) => ["rules", "otherPrizes", "size"].includes(name)))
      await notifyAudience(
        platform,
        tx,
        before,
        { event: "cup_terms_changed", isAnew: true },
        { except: actorId },
      );
  });
}
