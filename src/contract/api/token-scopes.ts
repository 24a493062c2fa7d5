// What an API token may do. Whatever isn't named here takes a login.
import type { TokenScope } from "../integrations.ts";
import { type CallName, calls } from "./index.ts";

/** Messages, money, notifications and the account itself are not among them. */
const READABLE_FEATURES = [
  "site",
  "profiles",
  "media",
  "comments",
  "music",
  "posts",
  "search",
  "battles",
  "sharing",
  "challenges",
  "tournaments",
  "qualifiers",
  "predictions",
  "series",
  "ballots",
  "ratings",
];

const SCOPES: Partial<Record<CallName, TokenScope>> = {
  "GET /api/me": "read",
  "POST /api/battles": "organise",
  "PATCH /api/battles/:id": "organise",
  "POST /api/battles/:id/invitations": "organise",
  "POST /api/battles/:id/cancel": "organise",
  "POST /api/battles/:id/open": "organise",
  "POST /api/battles/:id/close": "organise",
  "POST /api/battles/:id/reveal": "organise",
  "DELETE /api/battles/:id/screen-key": "organise",
  "GET /api/battles/:id/room-code": "organise",
  "PUT /api/tournaments/:id/night": "organise",
  "PUT /api/tournaments/:id/rehearsal": "organise",
  "DELETE /api/tournaments/:id/rehearsal": "organise",
  "DELETE /api/tournaments/:id/screen-key": "organise",
  "GET /api/tournaments/:id/room-code": "organise",
  "POST /api/tournaments": "organise",
  "PATCH /api/tournaments/:id": "organise",
  "POST /api/tournaments/:id/pause": "organise",
  "POST /api/tournaments/:id/resume": "organise",
  "PUT /api/tournaments/:id/result": "organise",
  "POST /api/tournaments/:id/roster": "organise",
  "POST /api/tournaments/:id/roster/preview": "organise",
  "POST /api/tournaments/:id/entrants/:userId/approve": "organise",
  "POST /api/tournaments/:id/entrants/:userId/remove": "organise",
  "POST /api/tournaments/:id/entrants/:userId/replace": "organise",
  "GET /api/tournaments/:id/claims": "organise",
  "POST /api/tournaments/:id/claims": "organise",
  "DELETE /api/tournaments/:id/claims/:claimId": "organise",
  "GET /api/tournaments/:id/crew-link": "organise",
  "PUT /api/tournaments/:id/check-in": "organise",
  "POST /api/tournaments/:id/entrants/:userId/check-in": "organise",
  "PUT /api/tournaments/:id/seeds": "organise",
  "PUT /api/tournaments/:id/schedule": "organise",
  "POST /api/tournaments/:id/start": "organise",
  "POST /api/tournaments/:id/qualifier/close": "organise",
  "POST /api/tournaments/:id/qualifier/remind": "organise",
  "POST /api/tournaments/:id/qualifier/judges/:userId/hand-over": "organise",
  "POST /api/tournaments/:id/matches/:battleId/reopen": "organise",
  "POST /api/tournaments/:id/matches/:battleId/advance": "organise",
  "POST /api/tournaments/:id/remind": "organise",
  "POST /api/tournaments/:id/cancel": "organise",
  "GET /api/tournaments/:id/webhooks": "organise",
  "POST /api/tournaments/:id/webhooks": "organise",
  "DELETE /api/tournaments/:id/webhooks/:webhookId": "organise",
  "GET /api/tournaments/:id/webhooks/:webhookId/deliveries": "organise",
  "POST /api/tournaments/:id/webhooks/:webhookId/test": "organise",
};

/** The scope that a token needs for a call, if any will do. */
export function scopeOf(name: CallName): TokenScope | undefined {
  const { feature, access, ...rest } = calls[name];
  // A read with the budget of a vote deals something to vote on.
  const isVoting = "budget" in rest && rest.budget === "vote";
  const isReadable = /^(GET|HEAD) /.test(name) && READABLE_FEATURES.includes(feature) && !isVoting;
  return SCOPES[name] ?? (isReadable && (access === "anyone" || access === "user") ? "read" : undefined);
}
