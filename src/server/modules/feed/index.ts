import type { ForYouQuery, Post } from "../../../contract/api/posts.ts";
import { type Db, Lookup } from "../../platform/database/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { viewPosts } from "../posts/index.ts";
import { loadCandidates, loadEarlierAuthors } from "./candidates.ts";
import { choosePage, reasonsFor } from "./ranking.ts";

async function forYou(db: Db, viewer: Viewer | null, query: ForYouQuery): Promise<Post[]> {
  const [candidates, earlierAuthors] = await Promise.all([
    loadCandidates(db, viewer, query),
    loadEarlierAuthors(db, viewer, query.seen),
  ]);
  const page = choosePage(candidates, query.limit, earlierAuthors);
  const chosen = new Lookup(page);
  const ids = page.map(({ id }) => id);
  return (await viewPosts(db, ids, viewer)).map((post) => ({
    ...post,
    reasons: reasonsFor(chosen.get(post.id)),
  }));
}

export function feedModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "feed",
    routes: (api) => api.handle("GET /api/posts/for-you", ({ query, viewer }) => forYou(db, viewer, query)),
    previews: { "/": async () => null },
    // Nothing signals this topic, so a crowd's Home is up to half a second old.
    pageTopics: { "/": (_params, { feed, mood }) => (feed || mood ? undefined : "home:0") },
  };
}
