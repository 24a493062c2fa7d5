import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { markEntry, viewCardClip, viewDesk } from "./desk.ts";
import { listFeedback } from "./feedback.ts";
import { handOver, remindJudges } from "./organising.ts";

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
