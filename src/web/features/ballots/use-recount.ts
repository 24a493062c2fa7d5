import { useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { type Recount, recount } from "../../../contract/ballots/recount.ts";
import { RecountError } from "../../../contract/ballots/shapes.ts";
import { t } from "../../../contract/words.ts";
import { urlOf } from "../../lib/api.ts";
import { downloadChunks } from "../../lib/download.ts";

export const listUrl = (id: number, revision?: number) =>
  urlOf("GET /api/battles/:id/ballots", { params: { id }, query: { revision } });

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
      const list = await recount(downloadChunks(listUrl(battle.id, revision), signal), receipts);
      assertSameBattle(list, battle);
      return list;
    },
  });
}
