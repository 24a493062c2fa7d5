import type { ForYouQuery, Post } from "../../../contract/api/posts.ts";
import { Lookup } from "../../platform/database/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { viewPosts } from "../posts/index.ts";
import { loadCandidates } from "./candidates.ts";
import { choosePage, reasonsFor } from "./ranking.ts";

async function forYou(platform: Platform, viewer: Viewer | null, query: ForYouQuery): Promise<Post[]> {
  const { candidates, earlierAuthors } = await loadCandidates(platform, viewer?.id ?? 0, query);
  const page = choosePage(candidates, query.limit, earlierAuthors);
  const chosen = new Lookup(page);
  const ids = page.map(({ id }) => id);
  const posts = await viewPosts(platform.db, ids, viewer);
  for (const post of posts) post.reasons = reasonsFor(chosen.get(post.id));
  return posts;
}

export function feedModule(platform: Platform): Module {
  return {
    name: "feed",
    routes: (api) =>
      api.handle("GET /api/posts/for-you", ({ query, viewer }) => forYou(platform, viewer, query)),
    previews: { "/": async () => null },
    // Nothing signals this topic, so a crowd's Home is up to half a second old.
    pageTopics: { "/": (_params, { feed, mood }) => (feed || mood ? undefined : "home:0") },
  };
}
