// What every spectator of one battle asks for at once, made cheap for a crowd.

import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { inBatches } from "../../platform/batches.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { battleExists, viewBattle } from "./views.ts";
import { loadLatestVotes, type VoterIn } from "./votes/latest-votes.ts";
import type { Voter } from "./votes/voter.ts";

export const existsForCrowd = ({ db, crowd }: Platform, id: number) =>
  crowd.read(`battle:${id}`, "exists", () => battleExists(db, id));

export const publicView = ({ db, crowd }: Platform, id: number) =>
  crowd.read(`battle:${id}`, "view", () => viewBattle(db, id, null));

/** Gives what `viewBattle` does. A spectator's view is the public one, with their own vote added. */
export function createBattleReader(platform: Platform) {
  const latestVote = inBatches({
    run: (voters: VoterIn[]) => loadLatestVotes(platform.crowdDb, voters),
    maxBatch: 1_000,
    maxWaiting: 20_000,
  });

  return async function readBattle(id: number, viewer: Viewer | null, voter: Voter): Promise<Battle> {
    const battle = await publicView(platform, id);
    if (!viewer && (!voter.browserId || battle.voters === "members")) return battle;
    // An entrant sees their own sealed clip.
    if (battle.entries.some(({ userId }) => userId === viewer?.id))
      return viewBattle(platform.db, id, viewer);
    return { ...battle, myVote: await latestVote({ battleId: id, ...voter }) };
  };
}
