// The clips that people entered with. `sealing.ts` in `tournaments` grants the files to the same people.
import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { GalleryEntry } from "../../../contract/api/qualifiers-views.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, desc, readPage } from "../../platform/database/index.ts";
import { forbidden } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { isWithheld, loadMedia } from "../media/index.ts";
import {
  allJudgeIds,
  isGalleryOpen,
  loadEntrants,
  loadTournament,
  previewerIds,
  recordJudge,
  type TournamentState,
} from "../tournaments/index.ts";

const hasQualifier = ({ stages: [first] }: TournamentState) => first?.terms.format === "qualifier";

/** Whether they see what is sealed, and requests. The gallery has names, so a blind judge doesn't. */
export function mayPreview(tournament: TournamentState, viewer: Viewer | null): boolean {
  if (!viewer || !previewerIds(tournament).includes(viewer.id)) return false;
  if (!hasQualifier(tournament)) return hasNotStarted(tournament.status);
  return !(tournament.stages[0]?.terms.blind && tournament.qualifierJudgeIds.includes(viewer.id));
}

export const mayBrowse = (tournament: TournamentState, viewer: Viewer | null) =>
  isGalleryOpen(tournament) || mayPreview(tournament, viewer);

export const entryMediaId = sql<number | null>`case when tournaments.stages->0->>'format' = 'qualifier'
  then qualifier_media_id when tournaments.status in ('open', 'seeded') then tournament_entrants.media_id end`;

/** Entries with a clip, but for those whose owner has left or is suspended, and those that were removed. */
export const shownEntries = (db: Db) =>
  db
    .selectFrom("tournamentEntrants")
    .innerJoin("tournaments", "tournaments.id", "tournamentEntrants.tournamentId")
    .innerJoin("users", "users.id", "tournamentEntrants.userId")
    .innerJoin("media", (join) => join.on("media.id", "=", entryMediaId))
    .select(["arrival", "tournamentEntrants.userId", "state", "media.id as clipId"])
    .where("state", "in", ["entered", "applied"])
    .where("isEntryRemoved", "=", false)
    .where("users.suspendedAt", "is", null)
    .where("users.deletedAt", "is", null)
    .where((eb) => eb.not(isWithheld()));

/** By the entrant's id. */
export async function loadEntryClips(db: Db, tournamentId: number, userIds: number[]) {
  const rows = await shownEntries(db)
    .where("tournamentId", "=", tournamentId)
    .where("tournamentEntrants.userId", "=", anyOf(userIds))
    .execute();
  const clips = await loadMedia(
    db,
    rows.map(({ clipId }) => clipId),
  );
  return new Map(rows.map(({ userId, clipId }) => [userId, clips.get(clipId)]));
}

function sealed(tournament: TournamentState) {
  if (!hasQualifier(tournament))
    return forbidden(
      "gallery_sealed",
      msg("Only the host and judges see entrants' clips, and only before the start."),
    );
  return forbidden(
    "gallery_sealed",
    tournament.stages[0]?.terms.blind
      ? msg("Judging is blind, so the entries are sealed until it ends.")
      : msg("The entries are sealed until entries close."),
  );
}

export async function listGallery(
  db: Db,
  id: number,
  query: Page & { show: "all" | "waiting" },
  viewer: Viewer | null,
): Promise<GalleryEntry[]> {
  const tournament = await loadTournament(db, id);
  if (!mayBrowse(tournament, viewer)) throw sealed(tournament);
  const entries = shownEntries(db)
    .where("tournamentId", "=", id)
    .$if(!mayPreview(tournament, viewer), (all) => all.where("state", "=", "entered"))
    .$if(query.show === "waiting", (all) => all.where("state", "=", "applied"));
  const rows = await readPage(entries, query, [desc("arrival")]);
  const isSealed = !isGalleryOpen(tournament) && rows.length > 0;
  if (viewer && isSealed && allJudgeIds(tournament).includes(viewer.id)) await recordJudge(db, id, viewer.id);
  const people = await loadEntrants(
    db,
    id,
    rows.map(({ userId }) => userId),
  );
  const clips = await loadMedia(
    db,
    rows.map(({ clipId }) => clipId),
  );
  return rows.map(({ arrival, userId, clipId, state }) => ({
    id: arrival,
    user: people.get(userId),
    clip: clips.get(clipId),
    isWaiting: state === "applied",
  }));
}
