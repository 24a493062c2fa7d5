import type { Api } from "../../platform/http/index.ts";
import { answerAppeal, appeal, listAppeals } from "./appeals.ts";
import { listAudit } from "./audit-log.ts";
import type { Moderation } from "./context.ts";
import { listCases } from "./queue.ts";
import { report } from "./reporting.ts";
import { discipline, resolveReport } from "./resolving.ts";
import { currentSuspension, decisionsAbout } from "./views.ts";
import { addWord, listWords, removeWord } from "./watched-words.ts";

export function moderationRoutes(api: Api, moderation: Moderation): void {
  const { db } = moderation.platform;

  api.handle("POST /api/reports", ({ body, viewer, once }) =>
    once((tx) => report(moderation, tx, viewer, body)),
  );
  api.handle("GET /api/me/decisions", ({ query, viewer }) => decisionsAbout(db, viewer.id, query));
  api.handle("GET /api/me/suspension", ({ viewer }) => currentSuspension(db, viewer.id));
  api.handle("POST /api/me/decisions/:id/appeal", ({ params, body, viewer }) =>
    appeal(moderation, viewer.id, params.id, body.text),
  );

  api.handle("GET /api/admin/reports", ({ query, viewer }) => listCases(db, viewer, query));
  api.handle("POST /api/admin/reports/:id/resolve", ({ params, body, viewer }) =>
    resolveReport(moderation, viewer, params.id, body),
  );
  api.handle("POST /api/admin/users/:id/discipline", ({ params, body, viewer, once }) =>
    once((tx) => discipline(moderation, tx, viewer, params.id, body)),
  );
  api.handle("GET /api/admin/appeals", ({ query, viewer }) => listAppeals(db, viewer, query));
  api.handle("POST /api/admin/appeals/:id/answer", ({ params, body, viewer }) =>
    answerAppeal(moderation, viewer, params.id, body),
  );

  api.handle("GET /api/admin/audit", ({ query }) => listAudit(db, query));
  api.handle("GET /api/admin/watched-words", () => listWords(db));
  api.handle("POST /api/admin/watched-words", ({ body, viewer, once }) =>
    once((tx) => addWord(tx, viewer.id, body.word)),
  );
  api.handle("DELETE /api/admin/watched-words/:id", ({ params, viewer }) =>
    removeWord(db, viewer.id, params.id),
  );
}
