// Claim links, crews and check-in.
import { z } from "zod";
import { TOURNAMENT_LIMITS as LIMITS } from "../tournaments.ts";
import { t } from "../words.ts";
import { email, invitationToken, personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { id, idParams, idText, line } from "./fields.ts";
import { onEntrant, onTournament } from "./tournaments.ts";

const name = line(LIMITS.nameLength).min(1, { error: () => t("Enter a name.") });

const newClaimSchema = z.object({ name, email: email.optional().meta({ description: "It is not stored." }) });
export type NewClaim = z.infer<typeof newClaimSchema>;

const claimsSchema = z.object({
  claims: z.array(
    z.object({
      id,
      name: z.string(),
      url: z.string(),
      isMailed: z.boolean(),
      claimedBy: personSchema.nullable(),
    }),
  ),
});
export type Claims = z.infer<typeof claimsSchema>;

const invalidates = ["tournament:id"] as const;
const onClaims = { access: "user", params: idParams, reply: claimsSchema } as const;
const byLink = z.object({ token: invitationToken.meta({ description: "What follows the link's `#`." }) });

export const tournamentFieldCalls = {
  "GET /api/tournaments/:id/claims": {
    ...onClaims,
    summary: "Organiser: each name's link, and who has claimed it",
    provides: ["tournament:id"],
  },
  "POST /api/tournaments/:id/claims": {
    ...onClaims,
    summary: "Organiser: make a link for each name that has none, and mail those that come with an address",
    body: z.object({
      people: z
        .array(newClaimSchema)
        .min(1, { error: () => t("Enter a name.") })
        .max(LIMITS.claimsAtOnce, {
          error: () => t("Add at most {count} at a time.", { count: LIMITS.claimsAtOnce }),
        }),
    }),
    invalidates,
  },
  "DELETE /api/tournaments/:id/claims/:claimId": {
    ...onClaims,
    summary: "Organiser: end a link. Whoever has claimed it keeps their place",
    params: idParams.extend({ claimId: idText }),
    invalidates,
  },
  "POST /api/tournaments/:id/claim/check": {
    summary: "What a claim link or a crew's link offers",
    access: "anyone",
    budget: "read",
    params: idParams,
    body: byLink,
    reply: z.object({ kind: z.enum(["place", "crew"]), name: z.string() }),
    invalidates: [],
  },
  "POST /api/tournaments/:id/claim": {
    ...onTournament,
    summary:
      "Take what a link offers. Where entering takes a fee or a clip, a place is an invitation until then",
    body: byLink,
    invalidates: ["tournament:id", "tournaments"],
  },
  "PUT /api/tournaments/:id/entrants/:userId/crew": {
    ...onEntrant,
    summary: "Name your duo or crew, until the start. Organisers and moderators can rename one at any time",
    body: z.object({ name: name.nullable().meta({ description: "Null before the start disbands it." }) }),
    invalidates,
  },
  "GET /api/tournaments/:id/crew-link": {
    summary: "The link by which others join your crew",
    access: "user",
    params: idParams,
    reply: z.object({ url: z.string() }),
    provides: ["tournament:id"],
  },
  "DELETE /api/tournaments/:id/crew/:userId": {
    ...onEntrant,
    summary: "Leave a crew, or take someone out of yours, until the start",
    invalidates,
  },
  "PUT /api/tournaments/:id/check-in": {
    ...onTournament,
    summary: "Organiser: open check-in, or call it off",
    body: z.object({ isOpen: z.boolean() }),
    invalidates,
  },
  "POST /api/tournaments/:id/entrants/:userId/check-in": {
    ...onEntrant,
    summary: "Check yourself in or, as an organiser, anyone",
    invalidates,
  },
} satisfies Calls;
