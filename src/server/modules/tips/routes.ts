import { msg } from "../../../contract/words.ts";
import { badInput } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { viewPosts } from "../posts/index.ts";
import { type Occasion, sendTip } from "./sending.ts";
import { loadSettings, loadTerms, saveSettings } from "./terms.ts";

function forPost(postId: number, authorId: number, viewer: Viewer): Occasion {
  return {
    subject: `post:${postId}`,
    path: `/post/${postId}`,
    async assertOpen(tx) {
      const [post] = await viewPosts(tx, [postId], viewer);
      if (post?.userId !== authorId)
        throw badInput("unknown_post", msg("That isn't a post of theirs.")).about("postId");
    },
  };
}

export function tipRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("POST /api/tips", ({ body: { postId, ...tip }, viewer, once }) =>
    once((tx) =>
      sendTip(platform, tx, {
        ...tip,
        fromUserId: viewer.id,
        occasion: postId ? forPost(postId, tip.toUserId, viewer) : undefined,
      }),
    ),
  );

  api.handle("GET /api/users/:id/tip-terms", ({ params, viewer }) => loadTerms(db, viewer.id, params.id));
  api.handle("GET /api/tips/settings", ({ viewer }) => loadSettings(db, viewer.id));
  api.handle("PUT /api/tips/settings", ({ body, viewer }) => saveSettings(db, viewer.id, body));
}
