import { Lookup } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertActingAs, type Viewer } from "../../platform/viewer.ts";
import { readChoices } from "./choices.ts";
import { latestPosts, postsBy, postsMarkedBy, repliesBy, stillInFeed } from "./lists.ts";
import { countShare, noteView, setLiked, setOwnMark } from "./marks.ts";
import { viewPost, viewPosts } from "./views.ts";
import { createPost, deletePost, editPost } from "./writing.ts";

function readingRoutes(api: Api, { db }: Platform): void {
  async function show(list: Promise<{ id: number }[]>, viewer: Viewer | null) {
    const ids = (await list).map(({ id }) => id);
    return viewPosts(db, ids, viewer);
  }

  api.handle("GET /api/posts", ({ query, viewer }) => latestPosts(db, viewer, query));
  api.handle("GET /api/posts/current", ({ query, viewer }) =>
    show(stillInFeed(db, query.ids, viewer), viewer),
  );
  api.handle("GET /api/posts/:id", ({ params, viewer }) => viewPost(db, params.id, viewer));
  api.handle("GET /api/users/:id/posts", ({ params, query, viewer }) =>
    show(postsBy(db, params.id, viewer, query), viewer),
  );
  api.handle("GET /api/users/:id/liked", ({ params, query, viewer }) =>
    show(postsMarkedBy(db, "postLikes", params.id, viewer, query), viewer),
  );
  api.handle("GET /api/me/post-choices", ({ viewer }) => readChoices(db, viewer.id));
  api.handle("GET /api/me/saved", ({ query, viewer }) =>
    show(postsMarkedBy(db, "postSaves", viewer.id, viewer, query), viewer),
  );

  api.handle("GET /api/users/:id/replies", async ({ params, query, viewer }) => {
    const replies = await repliesBy(db, params.id, viewer, query);
    const postIds = replies.map(({ postId }) => postId);
    const posts = new Lookup(await viewPosts(db, postIds, viewer));
    return replies.flatMap(({ postId, createdAt, ...reply }) => {
      const post = posts.find(postId);
      return post ? { ...reply, post, createdAt: createdAt.toISOString() } : [];
    });
  });
}

function writingRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("POST /api/posts", ({ body, viewer, once }) =>
    once(async (tx) => {
      assertActingAs(viewer, body.userId);
      return viewPost(tx, await createPost(platform, tx, viewer.id, body), viewer);
    }),
  );

  api.handle("PATCH /api/posts/:id", async ({ params, body, viewer }) => {
    await editPost(platform, params.id, viewer, body);
    return viewPost(db, params.id, viewer);
  });

  api.handle("DELETE /api/posts/:id", ({ params, viewer }) => deletePost(platform, params.id, viewer));
}

function markRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  for (const method of ["POST", "DELETE"] as const) {
    const isOn = method === "POST";
    api.handle(`${method} /api/posts/:id/like`, ({ params, body, viewer }) => {
      assertActingAs(viewer, body.userId);
      return setLiked(platform, params.id, viewer, isOn);
    });
    api.handle(`${method} /api/posts/:id/save`, ({ params, viewer }) =>
      setOwnMark(db, "postSaves", params.id, viewer, isOn),
    );
    api.handle(`${method} /api/posts/:id/not-interested`, ({ params, viewer }) =>
      setOwnMark(db, "postDismissals", params.id, viewer, isOn),
    );
  }
  api.handle("POST /api/posts/:id/share", ({ params, viewer }) => countShare(db, params.id, viewer));
  api.handle("POST /api/posts/:id/view", ({ params, body, viewer }) =>
    noteView(db, params.id, viewer, body.completion),
  );
}

export function postRoutes(api: Api, platform: Platform): void {
  for (const addRoutes of [readingRoutes, writingRoutes, markRoutes]) addRoutes(api, platform);
}
