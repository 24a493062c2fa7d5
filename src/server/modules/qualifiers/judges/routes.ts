import { sql } from "kysely";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadPeople } from "../../accounts/index.ts";
import { isBlocked } from "../../social/index.ts";
import { loadHead } from "../record.ts";
import { markEntry, viewCardClip, viewDesk } from "./desk.ts";
import { handOver, remindJudges } from "./organising.ts";

/** Scores stand whatever happens, but the words of a judge who is blocked or suspended are hidden. */
async function listFeedback(db: Db, tournamentId: number, userId: number) {
  const { entrants } = await loadHead(db, tournamentId);
  if (!entrants.some((entrant) => entrant.userId === userId))
    throw forbidden("not_entrant", msg("You aren't in this tournament."));
  const isHidden = sql`users.suspended_at is not null or ${isBlocked(userId, sql.ref("users.id"))}`;
  const cards = await db
    .selectFrom("qualifierCards")
    .innerJoin("users", "users.id", "qualifierCards.judgeId")
    .select([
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

export function judgeRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  const seatOf = ({ id }: { id: number }, viewer: Viewer) => ({ tournamentId: id, judgeId: viewer.id });

  api.handle("GET /api/tournaments/:id/desk", ({ params, viewer }) =>
    viewDesk(platform, seatOf(params, viewer)),
  );
  api.handle("GET /api/tournaments/:id/desk/:cardId", ({ params, viewer }) =>
    viewCardClip(db, seatOf(params, viewer), params.cardId),
  );
  api.handle("PUT /api/tournaments/:id/desk/:cardId", ({ params, body, viewer }) =>
    markEntry(platform, seatOf(params, viewer), params, body),
  );
  api.handle("PUT /api/tournaments/:id/scores/:userId", ({ params, body, viewer }) =>
    markEntry(platform, seatOf(params, viewer), params, body),
  );
  api.handle("POST /api/tournaments/:id/qualifier/remind", ({ params, viewer }) =>
    remindJudges(platform, params.id, viewer),
  );
  api.handle("POST /api/tournaments/:id/qualifier/judges/:userId/hand-over", ({ params, viewer }) =>
    handOver(platform, params.id, params.userId, viewer),
  );
  api.handle("GET /api/tournaments/:id/qualifier/feedback", ({ params, viewer }) =>
    listFeedback(db, params.id, viewer.id),
  );
}
