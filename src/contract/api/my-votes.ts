import { z } from "zod";
import { personSchema } from "./accounts.ts";
import { arenaSlug } from "./arenas.ts";
import type { Calls } from "./call.ts";
import { count, id, paging, timestamp } from "./fields.ts";

const myVoteSchema = z
  .object({
    battleId: id,
    entryId: id,
    round: id,
    receipt: z.string(),
    castAt: timestamp,
    title: z.string(),
    arena: arenaSlug,
    totalRounds: id,
    endTime: timestamp.nullable(),
    pick: personSchema,
    rival: personSchema,
    result: z
      .enum(["pending", "won", "lost", "drawn", "cancelled"])
      .meta({ description: "How the battle ended for your pick." }),
    isProvisional: z.boolean(),
    isHeld: z.boolean().meta({ description: "The result waits for a moderator to check suspect votes." }),
    withJudges: z.boolean().nullable().meta({ description: "Null unless judges have shown a majority." }),
    isVoided: z.boolean(),
    isMuted: z.boolean().meta({ description: "You have stopped this battle's news." }),
  })
  .meta({ id: "MyVote" });
export type MyVote = z.infer<typeof myVoteSchema>;

const recordSchema = z.object({
  battles: count,
  decided: count.meta({ description: "Those with a winner." }),
  won: count,
  judged: count.meta({ description: "Those whose judges have shown a majority." }),
  withJudges: count,
});
export type VotingRecord = z.infer<typeof recordSchema>;

export const myVoteCalls = {
  "GET /api/me/votes": {
    summary: "Your votes, newest first. For a guest, this browser's",
    access: "anyone",
    query: z.object(paging(20)),
    reply: z.array(myVoteSchema),
    provides: ["battles", "notificationSettings"],
  },
  "GET /api/me/votes/record": {
    summary: "How your picks have done. Each battle counts once, by your last vote in it",
    access: "anyone",
    reply: recordSchema,
    provides: ["battles"],
  },
} satisfies Calls;
