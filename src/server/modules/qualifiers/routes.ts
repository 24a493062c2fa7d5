import { hashOfContent } from "../../../contract/ballots/signing.ts";
import type { JudgesEvidence } from "../../../contract/qualifiers/by-judges.ts";
import { msg } from "../../../contract/words.ts";
import type { Api } from "../../platform/http/index.ts";
import { sendCsv } from "../../platform/http/send-csv.ts";
import type { Platform } from "../../platform/platform.ts";
import { pairRoutes } from "./crowd/routes.ts";
import { listGallery } from "./gallery.ts";
import { judgeRoutes } from "./judges/routes.ts";
import { findLeanings } from "./judges/sums.ts";
import { viewQualifier } from "./overview.ts";
import { listRanking, scoreSheet } from "./ranking.ts";
import { loadEvidenceText, loadLabelledHead } from "./record.ts";

export function qualifierRoutes(api: Api, platform: Platform): void {
  const { db, caches } = platform;
  // A record never changes, and those who ask at once share one process.
  const leanings = caches.create<number, Promise<Map<number, number>>>("query", msg("Judges' leanings"), {
    max: 100,
    ttl: 10 * 60_000,
  });
  function leaningsOf(id: number, evidence: JudgesEvidence) {
    const found = leanings.get(id) ?? findLeanings(evidence);
    leanings.set(id, found);
    found.catch(() => leanings.delete(id));
    return found;
  }

  judgeRoutes(api, platform);
  pairRoutes(api, platform);

  api.handle("GET /api/tournaments/:id/qualifier", ({ params, viewer }) =>
    viewQualifier(db, params.id, viewer),
  );
  api.handle("GET /api/tournaments/:id/gallery", ({ params, query, viewer }) =>
    listGallery(db, params.id, query, viewer),
  );
  api.handle("GET /api/tournaments/:id/qualifier/ranking", ({ params, query }) =>
    listRanking(db, params.id, query),
  );
  api.handle("GET /api/tournaments/:id/qualifier/scores.csv", async ({ params, reply }) => {
    const { columns, rows } = await scoreSheet(db, params.id, (evidence) => leaningsOf(params.id, evidence));
    return sendCsv(reply, `versus-tournament-${params.id}-qualifier.csv`, columns, rows);
  });

  api.handle("GET /api/tournaments/:id/qualifier/ballots", async ({ params, request, reply }) => {
    const head = await loadLabelledHead(db, params.id);
    // Of the labels too, so that no cache keeps an erased name.
    const etag = `"${hashOfContent([head.signature, head.labels])}"`;
    reply.header("etag", etag).header("cache-control", "public, no-cache");
    if (request.headers["if-none-match"]?.includes(etag)) return reply.code(304).send();
    const text = `${JSON.stringify(head).slice(0, -1)},"evidence":${await loadEvidenceText(db, params.id)}}\n`;
    return reply.type("application/json; charset=utf-8").send(text);
  });
}
