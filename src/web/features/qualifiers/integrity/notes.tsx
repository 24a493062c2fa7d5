// What everyone is told of a check of the picks. It names nobody, and tells nothing of the standings.
import { Link } from "react-router";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { logPath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";

export const holdText = (heldUntil: string) =>
  t(
    "Judging has closed. Some picks need a moderator's check, so the ranking waits, until {time} at the latest. No entrant is accused of anything.",
    { time: formatDateTime(heldUntil) },
  );

export function VoidedNote({ id, voters }: { id: number; voters: number }) {
  if (voters === 0) return null;
  return (
    <p className="text-muted">
      {rich(
        "A moderator voided the picks of {voters, plural, one {# voter} other {# voters}}. <link>The log</link> says why.",
        {
          voters,
          link: (words) => (
            <Link to={logPath({ id })} className="underline">
              {words}
            </Link>
          ),
        },
      )}
    </p>
  );
}
