// Changes a tournament's terms. Those that entrants joined on are frozen; the rest can change, in the open.
import { isDeepStrictEqual } from "node:util";
import type { NewTournament } from "../../../../contract/api/tournaments.ts";
import type { TournamentChanges } from "../../../../contract/api/tournaments-control.ts";
import { hasNotStarted } from "../../../../contract/tournaments.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { titleOf } from "../../../platform/titles.ts";
import { loadPeople } from "../../accounts/index.ts";
import { assertTermsFit, changePanel, findJudges, settleVoting } from "../../battles/index.ts";
import { assertFeeAllowed } from "../../stakes/index.ts";
import { isListed } from "../entries.ts";
import { areTermsFrozen, assertNotEnded, assertOrganiser, barToRulingByHand } from "../guards.ts";
import { changeTournament } from "../life-cycle.ts";
import { logAct, signedLog } from "../log.ts";
import { declareParties } from "../manager.ts";
import { notifyAudience } from "../news.ts";
import { rewordTournament } from "../rewording.ts";
import { settleStages } from "../rules/stage-terms.ts";
import { setSchedule } from "../scheduling.ts";
import { regrantClips } from "../sealing.ts";
import { escrowPrizes, returnPrizes } from "../stakes.ts";
import { allJudgeIds, isPlaying, isQualifier, loadTournament, type TournamentState } from "../state.ts";
import { setPoster, settleTerms } from "../terms.ts";

const STAKES = ["entryFee", "prize", "runnerUpPrize"] as const;

interface Edit {
  platform: Platform;
  tx: Db;
  tournament: TournamentState;
  actorId: number;
}

async function usernamesOf(db: Db, ids: number[]): Promise<string[]> {
  const people = await loadPeople(db, ids);
  return ids.map((id) => people.get(id).username);
}

/** The request that would make it as it is. */
async function requestOf(db: Db, tournament: TournamentState): Promise<NewTournament> {
  const {
    title,
    arena,
    size,
    admission,
    freshClips,
    clipSeconds,
    reviewSeconds,
    entryFee,
    prize,
    runnerUpPrize,
    matchTerms,
  } = tournament;
  const qualifierJudges = await usernamesOf(db, tournament.qualifierJudgeIds);
  return {
    ...{
      title,
      arena,
      size,
      admission,
      freshClips,
      clipSeconds,
      reviewSeconds,
      entryFee,
      prize,
      runnerUpPrize,
    },
    ...matchTerms,
    judges: await usernamesOf(db, tournament.judgeIds),
    stages: tournament.stages.map((stage) => ({
      ...stage.terms,
      ...(isQualifier(stage) && { judges: qualifierJudges }),
    })),
  };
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
    ...settleVoting(current),
    onStage: stages.every((stage) => isQualifier(stage) || stage.terms.onStage === true),
  };
  const names = changedNames({ stageVoters: shown.voters, ...shown }, changes);
  const [first] = names;
  if (!first) return;
  if (areTermsFrozen(tournament)) throw frozen(first);
  if (actorId !== hostId && STAKES.some((name) => names.includes(name)))
    throw forbidden("not_host", msg("Only the host changes what is at stake."));
  if (members.some(isPlaying) && names.some((name) => ["entryFee", "arena", "stages"].includes(name)))
    throw conflict(
      "host_is_seated",
      msg("Give up the host's own place before changing the fee, the arena or the stages."),
    );

  const kept = current.stages?.map((stage) =>
    names.includes("onStage")
      ? { ...stage, onStage: stage.format !== "qualifier" && changes.onStage }
      : stage,
  );
  const times = stages.flatMap(({ terms }) => terms.schedule ?? []);
  const terms = await settleTerms(tx, hostId, { ...current, stages: kept, ...changes }, times);
  await assertFeeAllowed(platform, tx, hostId, terms.entryFee);
  await tx.updateTable("tournaments").set(terms).where("id", "=", id).execute();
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

async function findPanels(
  { tx, tournament }: Edit,
  { judges, qualifierJudges }: Pick<TournamentChanges, "judges" | "qualifierJudges">,
) {
  const {
    hostId,
    arena,
    matchTerms,
    members,
    stages: [first],
  } = tournament;
  if (judges) assertTermsFit({ ...matchTerms, arena, judges });
  const judgeIds = judges ? await findJudges(tx, judges, hostId) : tournament.judgeIds;
  const qualifierJudgeIds = qualifierJudges
    ? await findJudges(tx, qualifierJudges, hostId, "qualifierJudges")
    : tournament.qualifierJudgeIds;
  if (first && !isDeepStrictEqual(qualifierJudgeIds, tournament.qualifierJudgeIds)) {
    if (first.terms.rankedBy !== "judges" || first.closedAt)
      throw conflict("not_judging", msg("There is no qualifier left for judges to judge."));
    if (qualifierJudgeIds.length < (first.terms.judgesPerEntry ?? 1))
      throw badInput(
        "bad_stages",
        msg("Each entry needs {count, plural, one {# judge} other {# judges}}.", {
          count: first.terms.judgesPerEntry ?? 1,
        }),
      ).about("qualifierJudges");
  }
  const panel = [...judgeIds, ...qualifierJudgeIds];
  const competing = members.flatMap((member) =>
    isListed(member) || isPlaying(member) ? [member.userId, ...member.crewIds] : [],
  );
  if (competing.some((userId) => panel.includes(userId)))
    throw badInput("is_entrant", msg("Someone on the list of entrants can't judge.")).about("judges");
  return { judgeIds, qualifierJudgeIds };
}

/** Most of the panel must be judges that the entrants joined on. The log has every change since they did. */
async function assertPanelStands(tx: Db, id: number, judgeIds: number[], wanted: number[]) {
  if (String(judgeIds.toSorted()) === String(wanted.toSorted())) return;
  const changes = (await signedLog(tx, id)).acts.flatMap(({ act }) =>
    act.kind === "judges_added" || act.kind === "judges_removed" ? act : [],
  );
  const kept = wanted.filter((userId) => {
    const first = changes.find(({ userIds }) => userIds.includes(userId));
    return first ? first.kind === "judges_removed" : judgeIds.includes(userId);
  });
  if (judgeIds.length > 0 && 2 * kept.length > wanted.length) return;
  throw conflict(
    "terms_frozen",
    msg(
      "Credits are at stake or an organiser competes, so most of the judges must be those that entrants joined on.",
    ),
  ).about("judges");
}

async function changeJudges(
  edit: Edit,
  changes: Pick<TournamentChanges, "judges" | "qualifierJudges">,
): Promise<void> {
  const { platform, tx, tournament, actorId } = edit;
  if (!changes.judges && !changes.qualifierJudges) return;
  const { id, status, stage } = tournament;
  const panels = await findPanels(edit, changes);
  const missing = (ids: number[], from: number[]) => ids.filter((userId) => !from.includes(userId));
  const differing = (a: typeof panels, b: typeof panels) =>
    allJudgeIds({
      judgeIds: missing(a.judgeIds, b.judgeIds),
      qualifierJudgeIds: missing(a.qualifierJudgeIds, b.qualifierJudgeIds),
    });
  const [added, removed] = [differing(panels, tournament), differing(tournament, panels)];
  if (added.length + removed.length === 0) return;
  assertNotEnded(tournament);
  // Or an organiser could choose who decides a match of their own, or for credits, once they see how it stands.
  const isBarred = barToRulingByHand(tournament) !== undefined;
  if (isBarred && areTermsFrozen(tournament)) {
    for (const panel of ["judgeIds", "qualifierJudgeIds"] as const)
      await assertPanelStands(tx, id, tournament[panel], panels[panel]);
  }
  const underWay = stage.matches.filter(({ hasOpened }) => !(isBarred && hasOpened));

  await tx.updateTable("tournaments").set(panels).where("id", "=", id).execute();
  await regrantClips(tx, { ...tournament, ...panels });
  if (!hasNotStarted(status)) await declareParties(tx, id, added);
  for (const { battleId, decision } of underWay)
    if (battleId && !decision) await changePanel(platform, tx, battleId, panels.judgeIds);
  for (const [userIds, kind, event] of [
    [removed, "judges_removed", "judge_dropped"],
    [added, "judges_added", "judge_named"],
  ] as const) {
    if (userIds.length > 0 && areTermsFrozen(tournament))
      await logAct(platform, tx, id, { actorId, act: { kind, userIds } });
    await notifyAudience(platform, tx, tournament, { event, actorId, isAnew: true }, { named: userIds });
  }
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
  return changeTournament(platform, platform.db, id, async (tx, before) => {
    assertOrganiser(before, actorId);
    const edit = async () => ({ platform, tx, actorId, tournament: await loadTournament(tx, id) });
    // New stages and criteria are checked against the size and judges that come with them.
    const together = areTermsFrozen(before) ? {} : { ...(size && { size }), ...(judges && { judges }) };
    if (Object.keys(joining).length > 0) await changeJoiningTerms(await edit(), { ...joining, ...together });
    const terms = [
      ...(await changePlaces(await edit(), { size, admission })),
      ...(await changeWords(await edit(), { title, description, rules, otherPrizes, posterMediaId })),
    ];
    await changeJudges(await edit(), { judges, qualifierJudges });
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
