import { z } from "zod";
import { RATED_RESULTS, RATING_LIMITS } from "../ratings.ts";
import { personSchema } from "./accounts.ts";
import { arenaName, arenaSlug } from "./arenas.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, paging, timestamp } from "./fields.ts";

const ratingSchema = z.object({
  rating: z.int(),
  deviation: count.meta({ description: "How unsure the rating is today. It grows with idle time." }),
  provisional: z.boolean(),
  wins: count,
  losses: count,
  draws: count,
  crowns: count.meta({ description: "One for each contested win." }),
});
export type Rating = z.infer<typeof ratingSchema>;

const ratedCreatorSchema = ratingSchema
  .extend({
    userId: id,
    username: z.string(),
    user: personSchema,
    arena: arenaSlug.meta({ description: "The arena asked for, or else where they have won most." }),
    isOverall: z.boolean().meta({ description: "Whether the rating and record cover all arenas." }),
  })
  .meta({ id: "RatedCreator" });
export type RatedCreator = z.infer<typeof ratedCreatorSchema>;

const scopedRatingSchema = ratingSchema.extend({
  scope: z.string().meta({ description: "`overall`, or an arena's `slug`." }),
});
export type ScopedRating = z.infer<typeof scopedRatingSchema>;

const ratingChangeSchema = z.object({
  id,
  battleId: id.nullable(),
  opponent: personSchema,
  result: z.enum(RATED_RESULTS),
  weight: z.number().meta({ description: "From 0 to 1. Rematches count for less." }),
  rating: z.int(),
  change: z.int(),
  ratedAt: timestamp,
});
export type RatingChange = z.infer<typeof ratingChangeSchema>;

const inArena = z.object({ arena: arenaName.optional().meta({ description: "By default, overall." }) });

const leaderboardFilterSchema = inArena.extend({
  only: z.literal("champions").optional().meta({ description: "Leaves out those who have no crown." }),
  ...paging(50),
});
export type LeaderboardFilter = z.infer<typeof leaderboardFilterSchema>;

export const ratingCalls = {
  "GET /api/leaderboard": {
    summary: "Creators by rating: the settled first, then the provisional",
    access: "anyone",
    query: leaderboardFilterSchema,
    reply: z.array(ratedCreatorSchema),
    provides: ["ratings"],
  },
  "GET /api/ratings/opponents": {
    summary: "Your rating, and the creators nearest to it whom you may challenge",
    access: "user",
    query: inArena,
    reply: z.object({ rating: z.int(), opponents: z.array(ratedCreatorSchema) }),
    provides: ["ratings"],
  },
  "GET /api/users/:id/ratings": {
    summary: "Someone's ratings and crowns: overall, then each arena that they have battled in",
    access: "anyone",
    params: idParams,
    reply: z.array(scopedRatingSchema),
    provides: ["ratings"],
  },
  "GET /api/users/:id/crowns": {
    summary: "Someone's crowns by arena, with those won before a room, which rates nobody",
    access: "anyone",
    params: idParams,
    reply: z.array(z.object({ arena: arenaSlug, crowns: id })),
    provides: ["ratings"],
  },
  "GET /api/users/:id/ratings/history": {
    summary: `Someone's last ${RATING_LIMITS.history} rated battles, oldest first`,
    access: "anyone",
    params: idParams,
    query: inArena,
    reply: z.array(ratingChangeSchema),
    provides: ["ratings"],
  },
} satisfies Calls;
