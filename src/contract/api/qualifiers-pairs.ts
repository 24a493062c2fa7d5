import { z } from "zod";
import type { Calls } from "./call.ts";
import { count, id, idParams } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const entrySchema = z.object({
  userId: id,
  mediaUrl: z.string().nullable(),
  entryId: id.meta({ description: "To report it by." }),
  clip: mediaSchema,
});
export type PairEntry = z.infer<typeof entrySchema>;

const pairSchema = z.object({
  id,
  entries: z.array(entrySchema).meta({ description: "Two, in random order." }),
  stayingUserId: id.nullable().meta({ description: "Your last winner, if it is one of the two." }),
  judged: count.meta({ description: "How many pairs you have judged here." }),
  skipsLeft: count,
});
export type Pair = z.infer<typeof pairSchema>;

const voting = { access: "user", budget: "vote", params: idParams } as const;

export const pairCalls = {
  "GET /api/tournaments/:id/pair": {
    ...voting,
    summary: "The pair that you are to judge, which stands until you answer it. Null when none is left",
    reply: pairSchema.nullable(),
    provides: ["tournament:id"],
  },
  "GET /api/tournaments/:id/pair/next": {
    ...voting,
    summary: "An entry of your next pair, whichever you pick, to load ahead. Null where none can be told yet",
    query: z.object({ after: idParams.shape.id.meta({ description: "The pair that stands." }) }),
    reply: entrySchema.nullable(),
    provides: [],
  },
  "POST /api/tournaments/:id/pair": {
    ...voting,
    summary: "Pick the better of your pair. A pick is final",
    body: z.object({
      id,
      winnerUserId: id,
      withNext: z.boolean().optional().meta({ description: "Deal your next pair too." }),
    }),
    reply: z.object({
      receipt: z.string(),
      next: pairSchema
        .nullish()
        .meta({ description: "Null when none is left. Where it is absent, ask for it." }),
    }),
    invalidates: ["pairs"],
  },
  "POST /api/tournaments/:id/pair/skip": {
    ...voting,
    summary: "Give up a pair that won't play. It counts as one of your pairs, and you have few skips",
    body: z.object({ id }),
    invalidates: [],
  },
  "GET /api/tournaments/:id/pair/receipts": {
    summary: "Your picks in a qualifier, oldest first, to find in its signed record",
    access: "user",
    params: idParams,
    reply: z.object({ picks: z.array(z.object({ winnerUserId: id, loserUserId: id, receipt: z.string() })) }),
    provides: ["pairs"],
  },
} satisfies Calls;
