import { t } from "../../../../contract/words.ts";
import { useExpiresOnLeaving } from "../../../lib/queries.ts";
import { TipSettings } from "../../tips/index.ts";
import { BattleResults, ClipResults } from "./Results.tsx";
import { TicketSettings } from "./TicketSettings.tsx";

export function MonetizationTab() {
  // Views send no push, so the figures are fetched afresh on each visit.
  useExpiresOnLeaving("posts", "battles");
  return (
    <>
      <div className="grid gap-5 lg:grid-cols-2">
        <TipSettings />
        <TicketSettings />
      </div>
      <ClipResults />
      <BattleResults />
      <p className="text-sm text-muted">
        {t(
          "Views count signed-in people other than you, once each. Completion is how much of the clip they saw, on average.",
        )}
      </p>
    </>
  );
}
