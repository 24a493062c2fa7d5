import { ARENA_TOPIC, reactionSignal } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import { type Platform, within } from "../../platform/platform.ts";
import { assertActingAs } from "../../platform/viewer.ts";
import { assertArenaExists } from "../arenas/index.ts";
import { answerPost, takeUp } from "./answers.ts";
import { createBattleReader, existsForCrowd } from "./crowd-reads.ts";
import { checkSeat, enterBattle, withdraw } from "./entries.ts";
import { setFeatured } from "./featuring.ts";
import { followingRoutes } from "./following.ts";
import { cancelBattle, changeTerms, hostBattle, rematch } from "./hosting.ts";
import { declineInvitation, invite } from "./invitations.ts";
import {
  invitedBattleIds,
  judgedBattleIds,
  listBattleIds,
  nextBattleId,
  unjudgedBattleIds,
} from "./lists.ts";
import { stepDown } from "./panel-changes.ts";
import { loadPick, pickWinner } from "./picks.ts";
import { reviewRoutes } from "./review/routes.ts";
import { loadStats } from "./standings.ts";
import { viewBattle, viewBattles } from "./views.ts";
import { myVoteRoutes } from "./votes/my-votes.ts";
import { accountVoter, voterOf } from "./votes/voter.ts";

function readingRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  const readBattle = createBattleReader(platform);

  api.handle("GET /api/battles", async ({ query, viewer, request }) => {
    const ids = await listBattleIds(db, query, viewer?.id);
    if (ids.length === 0) await assertArenaExists(db, query.arena);
    return viewBattles(db, ids, viewer, voterOf(platform, request, viewer));
  });
  api.handle("GET /api/battles/stats", () => platform.crowd.read(ARENA_TOPIC, "stats", () => loadStats(db)));
  api.handle("GET /api/battles/:id", ({ params, viewer, request }) =>
    readBattle(params.id, viewer, voterOf(platform, request, viewer)),
  );

  api.handle("GET /api/battles/:id/entries", async ({ params, viewer }) => {
    const { entries } = await readBattle(params.id, viewer, accountVoter(viewer));
    return entries;
  });

  api.handle("GET /api/battles/feed", async ({ query, viewer, request }) => {
    const voter = voterOf(platform, request, viewer);
    return viewBattles(db, await unjudgedBattleIds(db, voter, query), viewer, voter);
  });
  api.handle("GET /api/battles/next", async ({ query, viewer, request }) => {
    const voter = voterOf(platform, request, viewer);
    const id = await nextBattleId(db, voter, query.after);
    const [battle] = id ? await viewBattles(db, [id], viewer, voter) : [];
    return battle ?? null;
  });

  api.handle("GET /api/me/judging", async ({ query, viewer }) =>
    viewBattles(db, await judgedBattleIds(db, query, viewer.id), viewer),
  );

  api.handle("GET /api/battles/invitations", async ({ viewer }) => {
    return viewBattles(db, await invitedBattleIds(db, viewer.id), viewer);
  });
}

function hostingRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("POST /api/battles", ({ body, viewer, once }) =>
    once(async (tx) => viewBattle(tx, await hostBattle(within(platform, tx), viewer, body), viewer)),
  );

  api.handle("PATCH /api/battles/:id", async ({ params, body, viewer }) => {
    await changeTerms(platform, params.id, viewer.id, body);
    return viewBattle(db, params.id, viewer);
  });

  api.handle("PUT /api/admin/battles/:id/featured", ({ params, body, viewer }) =>
    setFeatured(platform, params.id, body.featured, viewer.id),
  );

  api.handle("POST /api/battles/:id/invitations", ({ params, body, viewer, once }) =>
    once(async (tx) => {
      await invite(within(platform, tx), params.id, viewer.id, body.username);
      return viewBattle(tx, params.id, viewer);
    }),
  );

  api.handle("POST /api/battles/:id/cancel", async ({ params, viewer }) => {
    await cancelBattle(platform, params.id, viewer);
    return viewBattle(db, params.id, viewer);
  });

  api.handle("POST /api/battles/:id/rematch", ({ params, viewer, once }) =>
    once(async (tx) => viewBattle(tx, await rematch(within(platform, tx), params.id, viewer.id), viewer)),
  );
}

function entrantRoutes(api: Api, platform: Platform): void {
  const { db } = platform;

  api.handle("GET /api/battles/:id/seat", async ({ params, viewer }) => {
    await checkSeat(platform, params.id, viewer.id);
    return { isOpen: true as const };
  });
  api.handle("POST /api/battles/:id/entries", ({ params, body, viewer, once }) =>
    once(async (tx) => {
      assertActingAs(viewer, body.userId);
      const mediaIds = body.mediaId ? [body.mediaId] : (body.mediaIds ?? []);
      const entryId = await enterBattle(platform, tx, params.id, viewer.id, mediaIds, body.entryFee);
      const { entries } = await viewBattle(tx, params.id, viewer);
      const entry = entries.find(({ id }) => id === entryId);
      if (!entry) throw notFound(msg("That entry doesn't exist."));
      return entry;
    }),
  );

  api.handle("POST /api/battles/:id/withdraw", async ({ params, body, viewer }) => {
    await withdraw(platform, params.id, viewer.id, body);
    return viewBattle(db, params.id, viewer);
  });

  api.handle("POST /api/battles/:id/decline", ({ params, viewer }) =>
    declineInvitation(platform, params.id, viewer.id),
  );
}

function answerRoutes(api: Api, platform: Platform): void {
  api.handle("POST /api/posts/:id/battle", ({ params, body, viewer, once }) =>
    once(async (tx) => viewBattle(tx, await answerPost(platform, tx, params.id, viewer.id, body), viewer)),
  );
  api.handle("POST /api/battles/:id/take-up", async ({ params, viewer }) => {
    await takeUp(platform, params.id, viewer.id);
    return viewBattle(platform.db, params.id, viewer);
  });
}

function crowdRoutes(api: Api, platform: Platform): void {
  const { db, push } = platform;

  api.handle("GET /api/battles/:id/pick", ({ params, viewer }) => loadPick(db, params.id, viewer.id));
  api.handle("DELETE /api/battles/:id/judges/me", ({ params, viewer }) =>
    stepDown(platform, params.id, viewer.id),
  );
  api.handle("POST /api/battles/:id/pick", ({ params, body, viewer }) =>
    pickWinner(platform, params.id, viewer.id, body),
  );

  api.handle("POST /api/battles/:id/reactions", async ({ params, body }) => {
    if (!(await existsForCrowd(platform, params.id))) throw notFound(msg("That battle doesn't exist."));
    push.signal(db, `battle:${params.id}`, reactionSignal(body.side, body.type));
  });
}

export function battleRoutes(api: Api, platform: Platform): void {
  for (const addRoutes of [
    readingRoutes,
    hostingRoutes,
    entrantRoutes,
    answerRoutes,
    crowdRoutes,
    reviewRoutes,
    followingRoutes,
    myVoteRoutes,
  ])
    addRoutes(api, platform);
}
