import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattles } from "../battles/index.ts";
import { viewPosts } from "../posts/index.ts";
import { viewUsers } from "../profiles/index.ts";
import { findBattles, findPeople, findPosts } from "./results.ts";
import { trendingPosts, trendingTopics } from "./trending.ts";

export { recentPublicPosts, trendingTopics } from "./trending.ts";

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

export function searchModule({ db }: Platform): Module {
  return {
    name: "search",
    routes(api) {
      api.handle("GET /api/search/posts", async ({ query, viewer }) =>
        viewPosts(db, idsOf(await findPosts(db, viewer, query)), viewer),
      );
      api.handle("GET /api/search/users", async ({ query, viewer }) =>
        viewUsers(db, idsOf(await findPeople(db, viewer, query)), viewer),
      );
      api.handle("GET /api/search/battles", async ({ query, viewer }) =>
        viewBattles(db, idsOf(await findBattles(db, query)), viewer),
      );
      api.handle("GET /api/trending/hashtags", ({ query, viewer }) =>
        trendingTopics(db, viewer, query.limit),
      );
      api.handle("GET /api/trending/posts", async ({ query, viewer }) =>
        viewPosts(db, idsOf(await trendingPosts(db, viewer, query)), viewer),
      );
    },
  };
}
