import { useQuery } from "@tanstack/react-query";
import { findPicks } from "../../../../contract/qualifiers/receipts.ts";
import type { QualifierRecord } from "../../../../contract/qualifiers/record.ts";
import { t } from "../../../../contract/words.ts";
import { ErrorPanel } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { picksQuery } from "./queries.ts";

/** Looks for the reader's own picks in a record that has been checked. */
export function FoundReceipts({ record }: { record: QualifierRecord }) {
  const picks = useQuery({ ...picksQuery(record.tournamentId), enabled: Boolean(useMe()) }).data?.picks;
  if (!picks?.length) return null;
  const listed = findPicks(
    record,
    picks.map(({ receipt }) => receipt),
  );
  const unfound = picks.filter(({ receipt, winnerUserId, loserUserId }) => {
    const found = listed.get(receipt);
    return found?.winnerId !== winnerUserId || found.loserId !== loserUserId;
  });
  if (unfound.length > 0)
    return (
      <ErrorPanel
        message={t(
          "{count, plural, one {# of your picks is} other {# of your picks are}} missing from the record, or changed.",
          { count: unfound.length },
        )}
      />
    );
  const reasons = [...listed.values()].flatMap(({ voidReason }) => voidReason ?? []);
  if (reasons[0] !== undefined)
    return (
      <p className="font-semibold wrap-anywhere">
        {t(
          "{count, plural, one {Your pick is} other {Your # picks are}} listed as void. The moderator's reason: {reason}",
          { count: reasons.length, reason: reasons[0] },
        )}
      </p>
    );
  return (
    <p className="font-semibold text-success">
      {t("{count, plural, one {Your pick is} other {All # of your picks are}} in the record.", {
        count: picks.length,
      })}
    </p>
  );
}
