import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Reportable } from "../../platform/reportable.ts";
import { loadTournament, partiesTo, removeEntry, restoreEntry } from "../tournaments/index.ts";
import { entryMediaId, mayBrowse, mayPreview } from "./gallery.ts";
import { liveCards } from "./judges/panel.ts";

const selectEntry = (db: Db, id: number) =>
  db
    .selectFrom("tournamentEntrants")
    .innerJoin("tournaments", "tournaments.id", "tournamentEntrants.tournamentId")
    .select([
      "tournamentId",
      "userId",
      "state",
      "isEntryRemoved",
      "title",
      "titlePhrase",
      entryMediaId.as("clipId"),
    ])
    .where("arrival", "=", id);

export const reportableEntry = (platform: Platform): Reportable<boolean> => ({
  async isVisible(db, id, viewer) {
    const entry = await selectEntry(db, id).executeTakeFirst();
    if (!entry) return false;
    const isOnDesk = await liveCards(db, entry.tournamentId)
      .select("card.id")
      .where("judgeId", "=", viewer.id)
      .where("card.userId", "=", entry.userId)
      .executeTakeFirst();
    if (isOnDesk) return true;
    const maySee = entry.state === "applied" ? mayPreview : mayBrowse;
    return maySee(await loadTournament(db, entry.tournamentId), viewer);
  },
  async describe(db, id) {
    const entry = await selectEntry(db, id).executeTakeFirst();
    if (!entry?.clipId || entry.isEntryRemoved) return undefined;
    return {
      authorId: entry.userId,
      text: "",
      mediaIds: [entry.clipId],
      context: { code: "in_tournament", title: entry.title, titlePhrase: entry.titlePhrase },
      path: `/tournaments/${entry.tournamentId}/gallery`,
    };
  },
  async findInvolved(db, id) {
    const { tournamentId } = await selectEntry(db, id).executeTakeFirstOrThrow();
    return partiesTo(await loadTournament(db, tournamentId));
  },
  remove: async (tx, id, { moderator }) =>
    removeEntry(platform, tx, await selectEntry(tx, id).executeTakeFirstOrThrow(), moderator),
  async restore(tx, id, wasDisqualified) {
    const entry = await selectEntry(tx, id).executeTakeFirst();
    if (entry) await restoreEntry(platform, tx, entry, wasDisqualified);
  },
});
