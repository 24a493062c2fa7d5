// What the judges gave an entry, for its entrant once it is ranked.
import { sql } from "kysely";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Reportable } from "../../../platform/reportable.ts";
import { loadPeople } from "../../accounts/index.ts";
import { isBlocked } from "../../social/index.ts";
import { loadTournament, partiesTo } from "../../tournaments/index.ts";
import { loadHead } from "../record.ts";

/** Scores stand whatever happens, but words that were removed, or whose judge is blocked or suspended, are hidden. */
export async function listFeedback(db: Db, tournamentId: number, userId: number) {
  const { entrants } = await loadHead(db, tournamentId);
  if (!entrants.some((entrant) => entrant.userId === userId))
    throw forbidden("not_entrant", msg("You aren't in this tournament."));
  const isHidden = sql`is_feedback_removed or users.suspended_at is not null or ${isBlocked(userId, sql.ref("users.id"))}`;
  const cards = await db
    .selectFrom("qualifierCards")
    .innerJoin("users", "users.id", "qualifierCards.judgeId")
    .select([
      "number as id",
      "judgeId",
      "scores",
      sql<string>`case when ${isHidden} then '' else feedback end`.as("feedback"),
    ])
    .where((eb) => eb.and({ tournamentId, userId }))
    .where("scores", "is not", null)
    .$narrowType<{ scores: number[] }>()
    .orderBy("judgeId")
    .execute();
  const people = await loadPeople(
    db,
    cards.map(({ judgeId }) => judgeId),
  );
  return cards.map((card) => ({ ...card, judge: people.get(card.judgeId) }));
}

const selectCard = (db: Db, id: number) =>
  db
    .selectFrom("qualifierCards as card")
    .innerJoin("qualifierRecords as record", "record.tournamentId", "card.tournamentId")
    .innerJoin("tournaments", "tournaments.id", "card.tournamentId")
    .select([
      "card.tournamentId",
      "judgeId",
      "userId",
      "feedback",
      "isFeedbackRemoved",
      "title",
      "titlePhrase",
    ])
    .where("number", "=", id)
    .where("scores", "is not", null);

export function reportableFeedback({ push }: Platform): Reportable {
  async function setRemoved(tx: Db, id: number, isFeedbackRemoved: boolean): Promise<void> {
    const changed = await tx
      .updateTable("qualifierCards")
      .set({ isFeedbackRemoved })
      .where("number", "=", id)
      .returning("tournamentId")
      .execute();
    for (const { tournamentId } of changed) push.signal(tx, `tournament:${tournamentId}`);
  }
  return {
    isVisible: async (db, id, viewer) => (await selectCard(db, id).executeTakeFirst())?.userId === viewer.id,
    async describe(db, id) {
      const card = await selectCard(db, id).executeTakeFirst();
      if (!card?.feedback || card.isFeedbackRemoved) return undefined;
      const { judgeId, feedback, title, titlePhrase } = card;
      return {
        authorId: judgeId,
        text: feedback,
        mediaIds: [],
        context: { code: "in_tournament", title, titlePhrase },
      };
    },
    async findInvolved(db, id) {
      const { tournamentId } = await selectCard(db, id).executeTakeFirstOrThrow();
      return partiesTo(await loadTournament(db, tournamentId));
    },
    remove: (tx, id) => setRemoved(tx, id, true),
    restore: (tx, id) => setRemoved(tx, id, false),
  };
}
