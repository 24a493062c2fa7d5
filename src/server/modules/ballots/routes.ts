import { Readable } from "node:stream";
import { RECEIPT_FORMAT } from "../../../contract/ballots/shapes.ts";
import { hashOf, type Signer } from "../../../contract/ballots/signing.ts";
import { msg } from "../../../contract/words.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertBattleExists, loadReceipts, voterOf } from "../battles/index.ts";
import type { PublishDue } from "./publishing.ts";
import { findList, labelHead, listText } from "./stored.ts";

export function ballotRoutes(api: Api, platform: Platform, signer: Signer, publishDue: PublishDue): void {
  const { db, publicUrl: site } = platform;

  api.handle("GET /api/signing-key", async () => ({ site, publicKey: signer.publicKey }));

  api.handle("GET /api/battles/:id/ballots", async ({ params, query, request, reply }) => {
    await assertBattleExists(db, params.id);
    const latest = await publishDue(params.id);
    if (!latest) throw conflict("no_ballots_yet", msg("Ballots are published when a voting window ends."));
    const list = query.revision ? await findList(db, params.id, query.revision) : latest;
    if (!list) throw notFound(msg("That revision doesn't exist."));

    const head = await labelHead(db, list);
    // Of the labels too, so that no cache keeps an erased name.
    const etag = `"${hashOf(head)}"`;
    reply.header("etag", etag).header("cache-control", "public, no-cache");
    if (request.headers["if-none-match"]?.includes(etag)) return reply.code(304).send();
    const text = Readable.from(listText(db, head), { objectMode: false });
    return reply.type("application/json; charset=utf-8").send(text);
  });

  api.handle("GET /api/battles/:id/receipts", async ({ params, viewer, request }) => {
    await assertBattleExists(db, params.id);
    const votes = await loadReceipts(db, params.id, voterOf(platform, request, viewer));
    return votes.map((vote) => signer.sign({ format: RECEIPT_FORMAT, site, ...vote }));
  });
}
