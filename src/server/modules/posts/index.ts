import { scorePosts } from "./lists.ts";
import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { captionsChanged, mediaSettled } from "../media/index.ts";
import { trackRenamed } from "../music/index.ts";
import { duetJobs } from "./duets.ts";
import { verifyMarks } from "./marks.ts";
import { relabelPosts } from "./music.ts";
import { postComments, previewPost } from "./news.ts";
import { notifiable } from "./notifiable.ts";
import { reportablePost } from "./reportable.ts";
import { postRoutes } from "./routes.ts";
import { publishWaiting, signalPostsOf } from "./writing.ts";

export { belongsInFeed, isPublished, postUse } from "./access.ts";
export { clipOfPost, clipOnShow, postsWithdrawn } from "./answering.ts";
export { sampleFollowed } from "./followed.ts";
export { postsForMusic } from "./for-music.ts";
export { countPosts } from "./lists.ts";
export { type Ranked, readRanking, shareRanking } from "./rankings.ts";
export { labelAsSponsored } from "./sponsorship.ts";
export { viewPosts } from "./views.ts";
export { createPost } from "./writing.ts";
export { postComments };

export function postsModule(platform: Platform): Module {
  const { db } = platform;
  return {
    name: "posts",
    score: scorePosts,
    notifiable,
    personalData: personalData(platform),
    routes: (api) => postRoutes(api, platform),
    reportable: { post: reportablePost(platform) },
    jobs: [
      mediaSettled.listen("posts:file-settled", ({ mediaId }) => publishWaiting(platform, mediaId)),
      captionsChanged.listen("posts:captions-changed", ({ mediaId }) => signalPostsOf(platform, mediaId)),
      trackRenamed.listen("posts:track-renamed", ({ trackId }) => relabelPosts(db, trackId)),
      ...duetJobs(platform),
    ],
    topics: { post: { mayJoin: (id, viewer) => postComments.isVisible(db, id, viewer) } },
    previews: { "/post/:id": ({ params }) => previewPost(db, params.id) },
    verify: verifyMarks,
  };
}
