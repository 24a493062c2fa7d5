// What every spectator of one battle asks for at once, made cheap for a crowd.
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { inBatches } from "../../platform/batches.ts";
import { byPlace, type Statement } from "../../platform/database/express.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { battleExists, viewBattle } from "./views.ts";

type MyVote = NonNullable<Battle["myVote"]>;
type VoteRow = Omit<MyVote, "castAt"> & { place: number; castAt: Date };

interface Voter {
  battleId: number;
  userId: number;
}

const LATEST_VOTES: Statement = {
  name: "latest votes",
  text: `
    select distinct on (place) place::int, entry_id as "entryId", round, receipt, created_at as "castAt"
    from votes
    join unnest($1::int[], $2::int[]) with ordinality as voter (battle_id, user_id, place) using (battle_id, user_id)
    order by place, round desc`,
};

async function loadLatestVotes({ express }: Platform, voters: Voter[]): Promise<(MyVote | null)[]> {
  const columns = [voters.map(({ battleId }) => battleId), voters.map(({ userId }) => userId)];
  const rows = await express.run<VoteRow>(LATEST_VOTES, columns);
  return byPlace(voters, rows, ({ place, castAt, ...vote }) => ({ ...vote, castAt: castAt.toISOString() }));
}

export const existsForCrowd = ({ db, crowd }: Platform, id: number) =>
  crowd.read(`battle:${id}`, "exists", () => battleExists(db, id));

export const publicView = ({ db, crowd }: Platform, id: number) =>
  crowd.read(`battle:${id}`, "view", () => viewBattle(db, id, null));

/** Gives what `viewBattle` does. A spectator's view is the public one, with their own vote added. */
export function createBattleReader(platform: Platform) {
  const latestVote = inBatches({
    run: (voters: Voter[]) => loadLatestVotes(platform, voters),
    maxBatch: 1_000,
    maxWaiting: 20_000,
  });

  return async function readBattle(id: number, viewer: Viewer | null): Promise<Battle> {
    const battle = await publicView(platform, id);
    if (!viewer) return battle;
    // An entrant sees their own sealed clip.
    if (battle.entries.some(({ userId }) => userId === viewer.id)) return viewBattle(platform.db, id, viewer);
    return { ...battle, myVote: await latestVote({ battleId: id, userId: viewer.id }) };
  };
}
