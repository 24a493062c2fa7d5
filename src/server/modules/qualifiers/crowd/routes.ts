import { msg } from "../../../../contract/words.ts";
import { inBatches } from "../../../platform/batches.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { deviceKeyOf } from "../../accounts/index.ts";
import { createTracer, newReceipt } from "../../voting/index.ts";
import { type Answer, REFUSALS, writeAnswers } from "./answering.ts";
import { createDealing } from "./dealing.ts";
import { drawNextRival } from "./next-rival.ts";
import { loserId } from "./picks.ts";
import { keepRoster } from "./roster.ts";

const BATCHES = { maxBatch: 500, maxWaiting: 20_000 };
const KEPT = { max: 100, ttl: 10 * 60_000, updateAgeOnGet: true };

/** Each qualifier has queues of its own, so that one which is closing holds up no other. */
const createQueues = (platform: Platform, id: number, rosters = keepRoster(platform, id)) => ({
  roster: rosters.current,
  deal: inBatches({ ...BATCHES, run: createDealing(platform, id, rosters) }),
  answer: inBatches({ ...BATCHES, run: (answers: Answer[]) => writeAnswers(platform, id, answers) }),
});

export function pairRoutes(api: Api, platform: Platform): void {
  const { db, caches } = platform;
  const tracesOf = createTracer(platform);
  const queues = caches.create<number, ReturnType<typeof createQueues>>("query", msg("Pairs to deal"), KEPT);

  function queuesOf(id: number) {
    const found = queues.get(id) ?? createQueues(platform, id);
    queues.set(id, found);
    return found;
  }

  async function submit(id: number, answer: Answer): Promise<void> {
    const rejection = await queuesOf(id).answer(answer);
    if (rejection) throw REFUSALS[rejection]();
  }

  api.handle("GET /api/tournaments/:id/pair", async ({ params, viewer }) => {
    const dealt = await queuesOf(params.id).deal(viewer.id);
    if (typeof dealt === "string") throw REFUSALS[dealt]();
    return dealt;
  });

  api.handle("GET /api/tournaments/:id/pair/next", ({ params: { id }, query, viewer }) =>
    drawNextRival(db, queuesOf(id).roster, { id, voterId: viewer.id, pairId: query.after }),
  );

  api.handle("POST /api/tournaments/:id/pair", async ({ params, body, viewer, request }) => {
    const receipt = newReceipt();
    const traces = tracesOf(request, `qualifier:${params.id}`, deviceKeyOf(platform, request));
    const pick = { pairId: body.id, winnerId: body.winnerUserId };
    await submit(params.id, { voterId: viewer.id, ...pick, receipt, ...traces });
    if (!body.withNext) return { receipt };
    // The pick is stored, so its receipt goes out even if no pair can be dealt.
    const next = await queuesOf(params.id)
      .deal(viewer.id)
      .catch(() => undefined);
    return { receipt, next: typeof next === "string" ? undefined : next };
  });

  api.handle("POST /api/tournaments/:id/pair/skip", ({ params, body, viewer }) =>
    submit(params.id, { voterId: viewer.id, pairId: body.id }),
  );

  api.handle("GET /api/tournaments/:id/pair/receipts", async ({ params, viewer }) => ({
    picks: await db
      .selectFrom("qualifierPairs")
      .select(["winnerId as winnerUserId", loserId.as("loserUserId"), "receipt"])
      .where((eb) => eb.and({ tournamentId: params.id, voterId: viewer.id }))
      .where("winnerId", "is not", null)
      .$narrowType<{ winnerUserId: number; receipt: string }>()
      .orderBy("turn")
      .execute(),
  }));
}
