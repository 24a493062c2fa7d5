import { hashOfContent } from "../../../contract/ballots/signing.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadEvidenceText, loadLabelledHead } from "./record.ts";

export function qualifierRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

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
