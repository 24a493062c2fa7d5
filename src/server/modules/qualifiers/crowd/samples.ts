import type { Platform } from "../../../platform/platform.ts";
import { newReceipt } from "../../voting/index.ts";
import { writeAnswers } from "./answering.ts";
import { createDealing } from "./dealing.ts";

/** Has each voter judge up to `rounds` pairs, for the demo and for tests. `pick` returns one of the two entrants. */
export async function judgePairs(
  platform: Platform,
  id: number,
  voterIds: number[],
  rounds: number,
  pick: (userIds: number[]) => number,
): Promise<void> {
  const deal = createDealing(platform, id);
  for (let round = 0; round < rounds; round++) {
    const pairs = await deal(voterIds);
    const answers = voterIds.flatMap((voterId, index) => {
      const pair = pairs[index];
      if (!pair || typeof pair === "string") return [];
      const winnerId = pick(pair.entries.map(({ userId }) => userId));
      return { voterId, pairId: pair.id, winnerId, receipt: newReceipt() };
    });
    await writeAnswers(platform, id, answers);
  }
}
