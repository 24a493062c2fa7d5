import { useQuery } from "@tanstack/react-query";
import type { CrowdEvidence } from "../../../../contract/qualifiers/by-crowd.ts";
import type { QualifierRecord } from "../../../../contract/qualifiers/record.ts";
import { t } from "../../../../contract/words.ts";
import { ErrorPanel } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { picksQuery } from "./queries.ts";

/** Looks for the reader's own picks in a record that has been checked. */
export function FoundReceipts({ record }: { record: QualifierRecord }) {
  const picks = useQuery({ ...picksQuery(record.tournamentId), enabled: Boolean(useMe()) }).data?.picks;
  if (!picks?.length) return null;
  const unfound = new Set(picks.map((pick) => String([pick.winnerUserId, pick.loserUserId, pick.receipt])));
  for (const [winnerId, loserId, , , receipt] of (record.evidence as CrowdEvidence).picks)
    unfound.delete(String([winnerId, loserId, receipt]));
  if (unfound.size > 0)
    return (
      <ErrorPanel
        message={t(
          "{count, plural, one {# of your picks is} other {# of your picks are}} missing from the record, or changed.",
          { count: unfound.size },
        )}
      />
    );
  return (
    <p className="font-semibold text-success">
      {t("{count, plural, one {Your pick is} other {All # of your picks are}} in the record.", {
        count: picks.length,
      })}
    </p>
  );
}
