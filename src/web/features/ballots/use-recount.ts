import { useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { type Recount, recount } from "../../../contract/ballots/recount.ts";
import { RecountError } from "../../../contract/ballots/shapes.ts";
import { t } from "../../../contract/words.ts";
import { ApiError, reasonOf, urlOf } from "../../lib/api.ts";

/** A long list would freeze the page if it were counted without a pause. */
const WORK_MS = 30;

export const listUrl = (id: number, revision?: number) =>
  urlOf("GET /api/battles/:id/ballots", { params: { id }, query: { revision } });

export const faultOf = (error: unknown) => (error instanceof RecountError ? error.message : reasonOf(error));

async function* download(url: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) throw new ApiError(response.status, await response.text());
  // Safari's streams can't be iterated.
  const reader = response.body.getReader();
  let pausedAt = performance.now();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    yield read.value;
    if (performance.now() - pausedAt < WORK_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
}

/** Changes whenever the battle is due another revision of its list. */
function versionOf({ rounds, outcome, winnerEntryId, cancelReason, rulings }: Battle) {
  return [rounds.filter((round) => round.ended), outcome, winnerEntryId, cancelReason, rulings];
}

function assertSameBattle({ head }: Recount, battle: Battle): void {
  if (head.battleId !== battle.id)
    throw new RecountError(t("The site sent the list of battle {battleId}.", { battleId: head.battleId }));
}

/** Recounts a battle's list here, looking for `receipts` on the way. The site never learns which. */
export function useRecount(battle: Battle, revision: number | undefined, receipts: string[] = []) {
  return useQuery({
    queryKey: ["recount", battle.id, revision ?? versionOf(battle), receipts],
    structuralSharing: false,
    async queryFn({ signal }) {
      const list = await recount(download(listUrl(battle.id, revision), signal), receipts);
      assertSameBattle(list, battle);
      return list;
    },
  });
}
