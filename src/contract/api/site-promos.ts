import { z } from "zod";
import { SITE_LIMITS as LIMITS } from "../site.ts";
import { msg, t } from "../words.ts";
import { battleSchema } from "./battle-shapes.ts";
import type { Calls } from "./call.ts";
import { id, idParams, line, webAddress } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const promoSchema = z
  .object({
    id,
    title: z.string(),
    link: z.string().meta({ description: "A path on this site, or a full address elsewhere." }),
    battle: battleSchema.nullable(),
    clip: mediaSchema.nullable(),
    isShown: z.boolean().meta({ description: "False for a cancelled battle, or a clip that can't play." }),
  })
  .meta({ id: "Promo" });
export type Promo = z.infer<typeof promoSchema>;

const clipPromoSchema = z.object({
  mediaId: id.meta({ description: "A ready video of yours. It becomes public." }),
  title: line(LIMITS.promoTitleLength).min(1, { error: () => t("Give the promo a title.") }),
  link: webAddress(LIMITS.promoLinkLength),
});
export type ClipPromo = z.infer<typeof clipPromoSchema>;

const promos = z.array(promoSchema);
const added = z.object({ id });

export const promoCalls = {
  "GET /api/promos": {
    summary: "The promos on Home, in order",
    access: "anyone",
    reply: promos,
    provides: ["promos", "battles"],
  },
  "GET /api/admin/promos": {
    summary: "Every promo, shown or not",
    access: "admin",
    reply: promos,
    provides: ["promos"],
  },
  "POST /api/admin/promos/battle": {
    summary: "Add a battle as the last promo. 409 `too_many_promos` or `already_promoted`",
    access: "admin",
    body: z.object({ battleId: id }),
    reply: added,
    creates: { what: msg("promo") },
    invalidates: ["promos"],
  },
  "POST /api/admin/promos/clip": {
    summary: "Add a clip as the last promo. 409 `too_many_promos`",
    access: "admin",
    body: clipPromoSchema,
    reply: added,
    creates: { what: msg("promo") },
    invalidates: ["promos"],
  },
  "PUT /api/admin/promos/:id/position": {
    summary: "Move a promo. The first place is 1",
    access: "admin",
    params: idParams,
    body: z.object({ position: z.int().min(1).max(LIMITS.promos) }),
    invalidates: ["promos"],
  },
  "DELETE /api/admin/promos/:id": {
    summary: "Remove a promo",
    access: "admin",
    params: idParams,
    invalidates: ["promos"],
  },
} satisfies Calls;
