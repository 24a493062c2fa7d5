// Fans who follow a tournament hear of its start, of each round as its first match opens, and of its end.
import type { Facts } from "../../../contract/notification-kinds.ts";
import { type Db, setMark, transact } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { battleStatusChanged } from "../battles/index.ts";
import { type Cause, defineFanOut, notify, type Thing } from "../notifications/index.ts";
import { assertTournamentExists, loadTournament, roundKey } from "./state.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    tournamentFollows: { tournamentId: number; userId: number };
    tournamentBulletins: { tournamentId: number; source: string };
  }
}

interface Bulletin {
  tournamentId: number;
  facts: Facts & Cause & { source: Thing };
  /** Those who hear of it as its host, entrants or judges. */
  except: number[];
}

const bulletins = defineFanOut<Bulletin>("tournaments:bulletin");

async function publish(tx: Db, bulletin: Bulletin): Promise<void> {
  const { tournamentId, facts } = bulletin;
  const isNew = await setMark(tx, "tournamentBulletins", { tournamentId, source: facts.source }, true);
  if (!isNew) return;
  if (facts.isCorrectable) {
    await tx
      .deleteFrom("tournamentBulletins")
      .where("tournamentId", "=", tournamentId)
      .where("source", "like", `${facts.source.split(":")[0]}:%`)
      .where("source", "<>", facts.source)
      .execute();
  }
  await bulletins.queue(tx, bulletin);
}

/** A bulletin that has been corrected goes no further, or a late batch would have the last word. */
async function stillStands(tx: Db, { tournamentId, facts }: Bulletin): Promise<boolean> {
  const mark = await tx
    .selectFrom("tournamentBulletins")
    .select("source")
    .where((eb) => eb.and({ tournamentId, source: facts.source }))
    .forKeyShare()
    .executeTakeFirst();
  return mark !== undefined;
}

function forFollowers(news: Facts): Bulletin["facts"] | undefined {
  if (news.event === "begun") return { event: "followed_begun", source: "start:0" };
  if (news.event === "champion")
    return { event: "followed_won", userId: news.userId, source: `end:${news.userId}`, isCorrectable: true };
  if (news.event === "no_champion")
    return { event: "followed_called_off", source: "end:0", isCorrectable: true };
}

/** Passes on what concerns followers of the news that `told` have had. */
export async function tellFollowers(
  tx: Db,
  tournamentId: number,
  news: Facts,
  told: number[],
): Promise<void> {
  const facts = forFollowers(news);
  if (facts) await publish(tx, { tournamentId, facts, except: told });
}

async function announceRound(tx: Db, battleId: number): Promise<void> {
  const match = await tx
    .selectFrom("tournamentMatches")
    .select(["tournamentId", "stage", "round"])
    .where("battleId", "=", battleId)
    .executeTakeFirst();
  if (!match) return;
  const { tournamentId, stage, round } = match;
  const { stages, endedAt } = await loadTournament(tx, tournamentId);
  const label = stages[stage]?.rounds[round - 1];
  if (endedAt || !label) return;
  const facts = { event: "followed_round", ...label, source: `round:${roundKey(match)}` } as const;
  await publish(tx, { tournamentId, facts, except: [] });
}

export const followingJobs = (platform: Platform): JobHandler[] => [
  battleStatusChanged.listen(
    "tournaments:match-opened",
    ({ battleId }) => transact(platform.db, (tx) => announceRound(tx, battleId)),
    ({ status }) => status === "live",
  ),
  bulletins.handle(platform.db, async (tx, bulletin, { after, limit }) => {
    if (!(await stillStands(tx, bulletin))) return [];
    const { tournamentId, facts, except } = bulletin;
    const followers = await tx
      .selectFrom("tournamentFollows")
      .select("userId as key")
      .where("tournamentId", "=", tournamentId)
      .where("userId", ">", after)
      .orderBy("userId")
      .limit(limit)
      .execute();
    const to = followers.map(({ key }) => key).filter((id) => !except.includes(id));
    await notify(platform, tx, { ...facts, subject: `tournament:${tournamentId}`, to });
    return followers;
  }),
];

export function followingRoutes(api: Api, { db }: Platform): void {
  api.handle("GET /api/tournaments/:id/follow", async ({ params, viewer }) => {
    const follow = await db
      .selectFrom("tournamentFollows")
      .select("userId")
      .where((eb) => eb.and({ tournamentId: params.id, userId: viewer.id }))
      .executeTakeFirst();
    return { isFollowing: follow !== undefined };
  });

  api.handle("POST /api/tournaments/:id/follow", async ({ params, viewer }) => {
    await assertTournamentExists(db, params.id);
    await setMark(db, "tournamentFollows", { tournamentId: params.id, userId: viewer.id }, true);
    return { isFollowing: true };
  });

  api.handle("DELETE /api/tournaments/:id/follow", async ({ params, viewer }) => {
    await setMark(db, "tournamentFollows", { tournamentId: params.id, userId: viewer.id }, false);
    return { isFollowing: false };
  });
}
