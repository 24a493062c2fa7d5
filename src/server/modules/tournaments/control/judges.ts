// An organiser's changes to a tournament's panels.

import { isDeepStrictEqual } from "node:util";
import type { TournamentChanges } from "../../../../contract/api/tournaments-control.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput, conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { assertTermsFit, changePanel, findJudges } from "../../battles/index.ts";
import { isListed } from "../entries.ts";
import { areTermsFrozen, assertNotEnded, barToRulingByHand } from "../guards.ts";
import { logAct, signedLog } from "../log.ts";
import { notifyAudience } from "../news.ts";
import { regrantClips } from "../sealing.ts";
import { allJudgeIds, isPlaying, type TournamentState } from "../state.ts";

type Panels = Pick<TournamentState, "judgeIds" | "qualifierJudgeIds">;

async function findPanels(
  tx: Db,
  tournament: TournamentState,
  { judges, qualifierJudges }: Pick<TournamentChanges, "judges" | "qualifierJudges">,
) {
  const {
    hostId,
    arena,
    matchTerms,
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
  return { judgeIds, qualifierJudgeIds };
}

function assertNoneCompetes({ members }: TournamentState, panels: Panels): void {
  const competing = members.flatMap((member) =>
    isListed(member) || isPlaying(member) ? [member.userId, ...member.crewIds] : [],
  );
  if (allJudgeIds(panels).some((userId) => competing.includes(userId)))
    throw badInput("is_entrant", msg("Someone on the list of entrants can't judge.")).about("judges");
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

/** Seats these judges, and tells those who come and go. */
export async function setPanels(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  actorId: number,
  panels: Panels,
): Promise<void> {
  const { id, stage } = tournament;
  const missing = (ids: number[], from: number[]) => ids.filter((userId) => !from.includes(userId));
  const differing = (a: Panels, b: Panels) =>
    allJudgeIds({
      judgeIds: missing(a.judgeIds, b.judgeIds),
      qualifierJudgeIds: missing(a.qualifierJudgeIds, b.qualifierJudgeIds),
    });
  const [added, removed] = [differing(panels, tournament), differing(tournament, panels)];
  // The order of the matches' panel is that of its reveal.
  if (added.length + removed.length === 0 && isDeepStrictEqual(panels.judgeIds, tournament.judgeIds)) return;
  assertNotEnded(tournament);
  assertNoneCompetes(tournament, panels);
  // Or an organiser could choose who decides a match of their own, or for credits, once they see how it stands.
  const isBarred = barToRulingByHand(tournament) !== undefined;
  if (isBarred && areTermsFrozen(tournament)) {
    for (const panel of ["judgeIds", "qualifierJudgeIds"] as const)
      await assertPanelStands(tx, id, tournament[panel], panels[panel]);
  }
  const underWay = stage.matches.filter(({ hasOpened }) => !(isBarred && hasOpened));

  await tx.updateTable("tournaments").set(panels).where("id", "=", id).execute();
  await regrantClips(tx, { ...tournament, ...panels });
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

export async function changeJudges(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  actorId: number,
  changes: Pick<TournamentChanges, "judges" | "qualifierJudges">,
): Promise<void> {
  if (!changes.judges && !changes.qualifierJudges) return;
  await setPanels(platform, tx, tournament, actorId, await findPanels(tx, tournament, changes));
}
