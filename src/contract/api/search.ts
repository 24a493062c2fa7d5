import { z } from "zod";
import { EMPTY_SEARCH, EXPLORE_CATEGORIES, SEARCH_LENGTH } from "../search.ts";
import { word } from "../words.ts";
import { battleSchema } from "./battle-shapes.ts";
import type { Call, Calls } from "./call.ts";
import { count, id, line, paging } from "./fields.ts";
import { moodFilter, postSchema } from "./posts.ts";
import { userSchema } from "./profiles.ts";

const searchQuerySchema = z.object({
  q: line(SEARCH_LENGTH).min(1, { error: () => word(EMPTY_SEARCH) }),
  ...paging(20),
});
export type SearchQuery = z.infer<typeof searchQuerySchema>;

const postSearchSchema = searchQuerySchema.extend({ mood: moodFilter });
export type PostSearch = z.infer<typeof postSearchSchema>;

const trendingQuerySchema = z.object({
  mood: moodFilter,
  category: z.enum(EXPLORE_CATEGORIES).optional(),
  ...paging(20),
});
export type TrendingQuery = z.infer<typeof trendingQuerySchema>;

const topicSchema = z
  .object({
    id: id.meta({ description: "Its place in the list, from 1." }),
    hashtag: z.string().meta({ description: "Without #." }),
    posts: count.meta({ description: "Public posts with it in the last seven days." }),
  })
  .meta({ id: "TrendingHashtag" });
export type Topic = z.infer<typeof topicSchema>;

const searchCall = (summary: string) => ({ summary, access: "anyone", budget: "search" }) satisfies Call;

export const searchCalls = {
  "GET /api/search/posts": {
    ...searchCall("Posts by their text, hashtags and music, best match first"),
    query: postSearchSchema,
    reply: z.array(postSchema),
    provides: ["posts"],
  },
  "GET /api/search/users": {
    ...searchCall("People by name and username, best match first"),
    query: searchQuerySchema,
    reply: z.array(userSchema),
    provides: ["people"],
  },
  "GET /api/search/battles": {
    ...searchCall("Battles by title, description and arena, best match first"),
    query: searchQuerySchema,
    reply: z.array(battleSchema),
    provides: ["battles"],
  },
  "GET /api/trending/hashtags": {
    ...searchCall("The hashtags that most people used this week"),
    query: z.object({ limit: paging(10).limit }),
    reply: z.array(topicSchema),
    provides: ["posts"],
  },
  "GET /api/trending/posts": {
    ...searchCall("Public posts, by likes, shares and freshness"),
    query: trendingQuerySchema,
    reply: z.array(postSchema),
    provides: ["posts"],
  },
} satisfies Calls;
