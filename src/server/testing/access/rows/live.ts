import { allButOwner, allowing, anyone, nobody, on, owner, ownerOrStaff, signedIn, the } from "../row.ts";

const offer = { headers: { "content-type": "application/sdp" }, body: new TextEncoder().encode("v=0") };
const session = { session: "00000000-0000-4000-8000-000000000000" };
const candidates = {
  ...offer,
  headers: { "content-type": "application/trickle-ice-sdpfrag" },
  params: session,
};
/** Nobody has a ticket, and the owner and staff need none. */
const premium = (request) => ({ ...request, params: { ...request.params, id: the.premiumStream } });

// biome-ignore format: one call per line reads as a table
export const liveRows = {
  "GET /api/live-videos": anyone(),
  "GET /api/live/setup": signedIn(),
  "POST /api/live": signedIn({ body: { title: "On air" } }),
  "GET /api/live/:id": anyone(),
  "POST /api/live/:id/key": owner(),
  "POST /api/live/:id/end": ownerOrStaff({ body: { reason: "Against the rules" } }),
  "DELETE /api/live/:id/replay": owner(on(the.replayedStream)),
  "POST /api/live/hook": nobody({ body: { action: "publish" } }),
  "POST /api/live/:id/whip": nobody(offer),
  "PATCH /api/live/:id/whip/:session": nobody({ ...candidates, othersGet: [400, 404] }),
  "DELETE /api/live/:id/whip/:session": nobody({ params: session }),
  "POST /api/live/:id/whep": ownerOrStaff({ ...premium(offer), gets: 409 }),
  "PATCH /api/live/:id/whep/:session": nobody({ ...candidates, othersGet: [400, 404] }),
  "DELETE /api/live/:id/whep/:session": nobody({ params: session }),
  "GET /api/live/:id/hls/:name": nobody(premium({ params: { name: "index.m3u8" } })),
  "GET /api/live/:id/replay/:name": nobody(premium({ params: { name: "video.mp4" } })),
  "GET /api/live/:id/thumbnail": anyone({ gets: 404 }),

  "GET /api/live/:id/chat": anyone(),
  "POST /api/live/:id/chat": signedIn({ body: { content: "Hi" } }),
  "DELETE /api/live/:id/chat/:messageId": ownerOrStaff({ params: { messageId: the.chatMessage } }),
  "PUT /api/live/:id/slow-mode": owner({ body: { seconds: 10 } }),
  "POST /api/live/:id/reactions": anyone({ body: { type: "fire" } }),
  "POST /api/live/:id/like": signedIn(),
  "DELETE /api/live/:id/like": signedIn(),
  "POST /api/live/:id/view": anyone(),
  "POST /api/live/:id/tips": allButOwner({ body: { amount: 100 }, spends: true, othersGet: 400 }),
  "POST /api/live/:id/ticket": allowing("stranger")({ ...premium({}), spends: true, othersGet: [400, 409] }),
};
