// Who may watch the clip that someone entered with.
import { hasNotStarted } from "../../../contract/tournaments.ts";
import type { Db } from "../../platform/database/index.ts";
import { changeGrants, setGrant } from "../media/index.ts";
import {
  allJudgeIds,
  clipUse,
  findMember,
  isOrganiser,
  isQualifier,
  organiserIds,
  type TournamentState,
} from "./state.ts";

/** The name under which an entrant holds their qualifier's clip. It outlasts the tournament, as the gallery does. */
export const qualifierUse = (tournamentId: number, userId: number) => `qualifier:${tournamentId}:${userId}`;

/** The judges, and the organisers who don't compete. */
export function previewerIds(tournament: TournamentState): number[] {
  const competes = (userId: number) =>
    ["entered", "forfeited"].includes(findMember(tournament, userId)?.state ?? "");
  return [...allJudgeIds(tournament), ...organiserIds(tournament).filter((userId) => !competes(userId))];
}

/** A judge gets the files from `recordJudge` on, so that none can watch them and still count as uninvolved. */
const granteeIds = (tournament: TournamentState) =>
  previewerIds(tournament).filter(
    (userId) => isOrganiser(tournament, userId) || tournament.partyIds.includes(userId),
  );

/** Whether everyone may watch the entries of its qualifier. */
export function isGalleryOpen({ status, stages: [first] }: TournamentState): boolean {
  if (!first || !isQualifier(first)) return false;
  const hasStarted = first.field.length > 0 && !hasNotStarted(status);
  return first.terms.blind ? first.closedAt !== null : hasStarted || !first.terms.sealed;
}

function galleryTerms(tournament: TournamentState) {
  const { stage, status } = tournament;
  return {
    audience: isGalleryOpen(tournament) ? ("everyone" as const) : ("private" as const),
    viewerIds: granteeIds(tournament),
    frozen: status === "running" && isQualifier(stage),
  };
}

/** A clip for a match is its owner's alone once the tournament has started. */
const matchClipTerms = (tournament: TournamentState) => ({
  audience: "private" as const,
  viewerIds: hasNotStarted(tournament.status) ? granteeIds(tournament) : [],
  frozen: false,
});

export async function grantClip(
  tx: Db,
  tournament: TournamentState,
  userId: number,
  mediaId: number,
  isEntry: boolean,
) {
  const [{ id }, mediaIds] = [tournament, [mediaId]];
  await setGrant(tx, clipUse(id, userId), { mediaIds, ...matchClipTerms(tournament) });
  if (isEntry) await setGrant(tx, qualifierUse(id, userId), { mediaIds, ...galleryTerms(tournament) });
}

/** Call with the tournament as it stands after any change to its stage, its status or who runs it. */
export async function regrantClips(tx: Db, tournament: TournamentState): Promise<void> {
  const usesOf = (use: typeof clipUse) => tournament.members.map(({ userId }) => use(tournament.id, userId));
  await changeGrants(tx, usesOf(clipUse), matchClipTerms(tournament));
  await changeGrants(tx, usesOf(qualifierUse), galleryTerms(tournament));
}
