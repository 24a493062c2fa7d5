// WHIP and WHEP signalling, passed on once access is checked. The media itself goes straight to MediaMTX.
import type { FastifyReply, FastifyRequest } from "fastify";
import { type Message, msg } from "../../../../contract/words.ts";
import { badInput, conflict, forbidden, notFound, unavailable } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { assertMayWatch } from "../access.ts";
import { countWebrtcViewers } from "../media-server/connections.ts";
import { mayBroadcast } from "../media-server/hook.ts";
import { type MediaServer, pathOf, serverDown } from "../media-server/server.ts";

const SDP = "application/sdp";
const CANDIDATES = "application/trickle-ice-sdpfrag";
const PASSED_HEADERS = ["etag", "link", "accept-patch"];

const offAir = () => conflict("off_air", msg("That stream isn't on air."));
const useHls = (reason: Message) => unavailable("use_hls", reason);

function textOf({ body }: FastifyRequest, type: string): string {
  if (typeof body !== "string" || !body)
    throw badInput("bad_content_type", msg("The body must be {type}.", { type }));
  return body;
}

export function webrtcRoutes(api: Api, { db, settings }: Platform, server: MediaServer): void {
  api.server.addContentTypeParser([SDP, CANDIDATES], { parseAs: "string" }, (_request, text, done) =>
    done(null, text),
  );
  /** Viewers whom MediaMTX may not have heard of yet, by stream. */
  const arriving = new Map<number, number>();

  function countArrivals(streamId: number, change: number): number {
    const count = (arriving.get(streamId) ?? 0) + change;
    if (count === 0) arriving.delete(streamId);
    else arriving.set(streamId, count);
    return count;
  }

  async function passOffer(endpoint: string, query: string, request: FastifyRequest, reply: FastifyReply) {
    const offer = { method: "POST", headers: { "content-type": SDP }, body: textOf(request, SDP) };
    const response = await server.ask("signalling", endpoint + query, offer);
    const answer = await response.text();
    if (response.status === 404) throw offAir();
    if (response.status === 400)
      throw badInput("bad_offer", msg("That offer is malformed, or has no codec that fits."));
    const session = response.headers.get("location")?.match(/\/([\da-f-]{36})(\?|$)/)?.[1];
    if (!response.ok || !session) throw serverDown();

    for (const name of PASSED_HEADERS) {
      if (response.headers.has(name)) reply.header(name, response.headers.get(name));
    }
    return reply.code(201).header("location", `/api/${endpoint}/${session}`).type(SDP).send(answer);
  }

  api.handle("POST /api/live/:id/whip", async ({ params: { id }, query: { key }, request, reply }) => {
    if (!(await mayBroadcast(db, id, key))) {
      throw forbidden("wrong_key", msg("That stream has ended, or its key has changed."));
    }
    return passOffer(`${pathOf(id)}/whip`, `?key=${key}`, request, reply);
  });

  api.handle("POST /api/live/:id/whep", async ({ params: { id }, viewer, request, reply }) => {
    const stream = await assertMayWatch(db, id, viewer);
    if (!stream.onAir) throw offAir();
    if (!stream.hasWebrtc) throw useHls(msg("This stream can't be sent by WebRTC. Watch it by HLS."));
    const newcomers = countArrivals(id, 1);
    try {
      const viewers = newcomers + (await countWebrtcViewers(server, id));
      if (viewers > settings.LIVE_WEBRTC_VIEWERS)
        throw useHls(msg("This stream has all the WebRTC viewers it can take. Watch it by HLS."));
      return await passOffer(`${pathOf(id)}/whep`, "", request, reply);
    } finally {
      countArrivals(id, -1);
    }
  });

  // A session's address is a secret that only its own client was given.
  for (const protocol of ["whip", "whep"] as const) {
    for (const method of ["PATCH", "DELETE"] as const) {
      api.handle(`${method} /api/live/:id/${protocol}/:session`, async ({ params, request }) => {
        if (!server.isInUse) throw notFound(msg("That session doesn't exist."));
        const body = method === "PATCH" ? textOf(request, CANDIDATES) : undefined;
        const headers = { "content-type": CANDIDATES, "if-match": "*" };
        const path = `${pathOf(params.id)}/${protocol}/${params.session}`;
        const response = await server.ask("signalling", path, { method, headers, body });
        await response.body?.cancel();
        if (response.status === 404) throw notFound(msg("That session doesn't exist."));
        if (!response.ok) throw badInput("offer_refused", msg("The live video server refused that."));
      });
    }
  }
}
