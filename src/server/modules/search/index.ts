import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { battleWords, searchBattles, viewBattles } from "../battles/index.ts";
import { viewUsers } from "../profiles/index.ts";
import { match } from "./matching.ts";
import { findPeople } from "./people.ts";
import { findPosts } from "./posts.ts";
import { trendingPosts, trendingTopics } from "./trending.ts";

export { recentPublicPosts, trendingTopics } from "./trending.ts";

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);

export function searchModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "search",
    routes(api) {
      api.handle("GET /api/search/posts", ({ query, viewer }) => findPosts(platform, viewer, query));
      api.handle("GET /api/search/users", async ({ query, viewer }) =>
        viewUsers(db, idsOf(await findPeople(db, viewer, query)), viewer),
      );
      api.handle("GET /api/search/battles", async ({ query: { q, ...page }, viewer }) => {
        const found = await searchBattles(db, await match(db, battleWords, q), page);
        return viewBattles(db, idsOf(found), viewer);
      });
      api.handle("GET /api/trending/hashtags", ({ query, viewer }) =>
        trendingTopics(platform, viewer, query.limit),
      );
      api.handle("GET /api/trending/posts", ({ query, viewer }) => trendingPosts(platform, viewer, query));
    },
  };
}
