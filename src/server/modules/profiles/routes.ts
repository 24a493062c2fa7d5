import { msg } from "../../../contract/words.ts";
import { transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { chooseLanguage, findByUsername } from "../accounts/index.ts";
import { editProfile } from "./editing.ts";
import { countFriends, listFriends, listRequests } from "./friends.ts";
import { blockedBy, followList, mutedBy, newestPeople, suggestedPeople } from "./lists.ts";
import { findUser, viewProfile, viewUsers } from "./views.ts";

export function profileRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  async function show(list: Promise<{ id: number }[]>, viewer: Viewer | null) {
    const ids = (await list).map(({ id }) => id);
    return viewUsers(db, ids, viewer);
  }

  api.handle("GET /api/users/:id", ({ params, viewer }) => viewProfile(db, params.id, viewer));

  api.handle("GET /api/users/username/:username", async ({ params, viewer }) => {
    const person = await findByUsername(db, params.username);
    if (!person) throw notFound(msg("That user doesn't exist."));
    return viewProfile(db, person.id, viewer);
  });

  api.handle("PATCH /api/me", async ({ body, viewer }) => {
    await transact(db, async (tx) => {
      if (body.language !== undefined) await chooseLanguage(platform, tx, viewer.id, body.language);
      await editProfile(tx, viewer.id, body);
    });
    return viewProfile(db, viewer.id, viewer);
  });

  for (const list of ["followers", "following"] as const) {
    api.handle(`GET /api/users/:id/${list}`, async ({ params, query, viewer }) => {
      const { id } = await findUser(db, params.id, viewer);
      return show(followList(db, list, id, viewer, query), viewer);
    });
  }

  api.handle("GET /api/users", ({ query, viewer }) => show(newestPeople(db, viewer, query), viewer));
  api.handle("GET /api/users/:id/suggested", ({ query, viewer }) =>
    show(suggestedPeople(db, viewer, query), viewer),
  );
  api.handle("GET /api/me/blocked", ({ query, viewer }) => show(blockedBy(db, viewer.id, query), viewer));
  api.handle("GET /api/me/muted", ({ query, viewer }) => show(mutedBy(db, viewer.id, query), viewer));

  api.handle("GET /api/friends", ({ query, viewer }) => listFriends(db, viewer, query));
  api.handle("GET /api/friends/counts", ({ viewer }) => countFriends(db, viewer.id));
  api.handle("GET /api/friends/requests", ({ query, viewer }) => listRequests(db, viewer, query));
}
