import { Lookup } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { latestStories, storiesBy } from "./lists.ts";
import { listViewers, markSeen } from "./viewers.ts";
import { createStory, deleteStory } from "./writing.ts";

export function storyRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/stories", ({ query, viewer }) => latestStories(db, viewer, query));
  api.handle("GET /api/users/:id/stories", ({ params, viewer }) => storiesBy(db, [params.id], viewer));

  api.handle("POST /api/stories", ({ body, viewer, once }) =>
    once(async (tx) => {
      const id = await createStory(tx, viewer.id, body);
      return new Lookup(await storiesBy(tx, [viewer.id], viewer)).get(id);
    }),
  );
  api.handle("DELETE /api/stories/:id", ({ params, viewer }) => deleteStory(platform, params.id, viewer));

  api.handle("POST /api/stories/:id/view", ({ params, viewer }) => markSeen(platform, params.id, viewer));
  api.handle("GET /api/stories/:id/viewers", ({ params, query, viewer }) =>
    listViewers(db, params.id, viewer, query),
  );
}
